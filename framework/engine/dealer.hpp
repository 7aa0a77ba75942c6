#pragma once

#include <random>

#include "messages/messages.hpp"
#include "platform/platform.hpp"

namespace pegboard {

/// Finds the games that take a search: a random one that can be won, and a large challenge. A new position cancels it.
class Dealer {
public:
    Dealer(GameBus& bus, const Platform& platform, Limits limits, double seconds)
        : bus_(bus), worker_(platform.errands), limits_(std::move(limits)), seconds_(seconds), chance_(platform.seed) {}
    Dealer(const Dealer&) = delete;
    Dealer& operator=(const Dealer&) = delete;
    ~Dealer() { search_.request_stop(); }

    void on(const DealWanted& wanted);
    void on(const State& state);

private:
    GameBus& bus_;
    Worker& worker_;
    Limits limits_;
    double seconds_;
    std::mt19937 chance_;
    std::stop_source search_;
    std::size_t turn_ = 0;
};

}  // namespace pegboard
