#pragma once

#include <functional>
#include <thread>

namespace pegboard {

/// Calls `on_signal`, on a thread of its own, at each SIGINT, SIGTERM or SIGHUP.
class Signals {
public:
    /// Before any other thread starts, so that they all inherit it.
    static void hold();

    explicit Signals(std::function<void()> on_signal);

private:
    std::jthread thread_;
};

}  // namespace pegboard
