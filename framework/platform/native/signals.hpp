#pragma once

#include <functional>
#include <memory>

namespace pegboard {

/// Calls `on_signal`, on a thread of its own, at each SIGINT, SIGTERM or SIGHUP, or their like.
class Signals {
public:
    /// Before any other thread starts, so that they all inherit it.
    static void hold();

    explicit Signals(std::function<void()> on_signal);

private:
    std::shared_ptr<void> listening_;
};

}  // namespace pegboard
