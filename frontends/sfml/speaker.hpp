#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "protocol/events.hpp"

namespace pegboard::frontend {

/// Plays tones on a thread of its own, since a device can be slow to open. It holds the device only while there is
/// play, so that the game does no work at rest. With no device it is silent.
class Speaker {
public:
    void play(const std::vector<protocol::Tone>& tones);

private:
    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::vector<protocol::Tone> waiting_;
    std::jthread thread_;
};

}  // namespace pegboard::frontend
