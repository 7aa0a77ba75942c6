#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>

#include "platform/native/system.hpp"

namespace pegboard {

/// The events that one front end has yet to take, so that a slow one holds up nobody else.
class Mailbox {
public:
    /// If the front end has fallen very far behind, its oldest event is dropped.
    void put(std::string event);
    /// Valid until the next call. Null after `timeout_ms`.
    [[nodiscard]] const char* take(int timeout_ms);
    /// Readable while there is something to take.
    [[nodiscard]] int fd() const { return readiness_.fd(); }
    /// `wake` is called with each event, and at once if there is one already. It may be empty.
    void on_event(Task wake);

private:
    system::Readiness readiness_;
    Task wake_;
    std::condition_variable arrived_;
    std::mutex mutex_;
    std::deque<std::string> events_;
    std::size_t bytes_ = 0;
    std::string taken_;
};

}  // namespace pegboard
