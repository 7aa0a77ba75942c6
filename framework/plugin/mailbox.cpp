#include "plugin/mailbox.hpp"

namespace pegboard {

void Mailbox::put(std::string event) {
    constexpr std::size_t max_bytes = std::size_t{64} << 20;
    const std::scoped_lock lock(mutex_);
    if (events_.empty()) readiness_.set(true);
    for (bytes_ += event.size(); bytes_ > max_bytes && !events_.empty(); events_.pop_front())
        bytes_ -= events_.front().size();
    events_.push_back(std::move(event));
    arrived_.notify_one();
    if (wake_) wake_();
}

void Mailbox::on_event(Task wake) {
    const std::scoped_lock lock(mutex_);
    wake_ = std::move(wake);
    if (wake_ && !events_.empty()) wake_();
}

const char* Mailbox::take(int timeout_ms) {
    const auto has_any = [this] { return !events_.empty(); };
    std::unique_lock lock(mutex_);
    if (timeout_ms < 0) arrived_.wait(lock, has_any);
    else if (!arrived_.wait_for(lock, std::chrono::milliseconds(timeout_ms), has_any)) return nullptr;
    taken_ = std::move(events_.front());
    events_.pop_front();
    bytes_ -= taken_.size();
    if (events_.empty()) readiness_.set(false);
    return taken_.c_str();
}

}  // namespace pegboard
