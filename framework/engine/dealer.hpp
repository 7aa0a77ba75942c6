#pragma once

#include <random>

#include "engine/searcher.hpp"
#include "messages/messages.hpp"

namespace pegboard {

/// Finds the games that take a search: a random one that can be won, and a large challenge. A new position cancels it.
class Dealer {
public:
    Dealer(GameBus& bus, Searcher& searcher, double seconds, std::uint32_t seed)
        : bus_(bus), searcher_(searcher), seconds_(seconds), chance_(seed) {}

    void on(const DealWanted& wanted);
    void on(const State& state);

private:
    void deal_found(const DealWanted& wanted, const std::optional<Finding>& finding);

    GameBus& bus_;
    Searcher& searcher_;
    double seconds_;
    std::mt19937 chance_;
    std::size_t turn_ = 0;
};

}  // namespace pegboard
