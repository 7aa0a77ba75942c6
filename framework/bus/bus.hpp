#pragma once

#include <deque>
#include <functional>
#include <tuple>
#include <variant>
#include <vector>

namespace pegboard {

/// Has an `on` for exactly this message, and not merely for something that it converts to.
template <class Subscriber, class Message>
concept Handles = requires { static_cast<void (Subscriber::*)(const Message&)>(&Subscriber::on); };

/// Delivers messages in the order in which they were posted, never re-entrantly. For one thread.
template <class... Messages>
class Bus {
public:
    using Message = std::variant<Messages...>;

    template <class... Wanted, class Subscriber>
        requires(Handles<Subscriber, Wanted> && ...)
    void on(Subscriber& subscriber) {
        (handlers<Wanted>().push_back([&subscriber](const Wanted& message) { subscriber.on(message); }), ...);
    }

    void post(Message message) { queue_.push_back(std::move(message)); }

    [[nodiscard]] bool is_empty() const { return queue_.empty(); }

    /// Delivers what waits, and what that causes, and adds it all to `delivered`.
    void drain(std::vector<Message>& delivered) {
        while (!queue_.empty()) {
            const Message& message = delivered.emplace_back(std::move(queue_.front()));
            queue_.pop_front();
            std::visit([this](const auto& each) { this->deliver(each); }, message);
        }
    }

private:
    template <class One>
    using Handlers = std::vector<std::function<void(const One&)>>;

    template <class One>
    Handlers<One>& handlers() {
        return std::get<Handlers<One>>(handlers_);
    }

    template <class One>
    void deliver(const One& message) {
        for (const auto& handle : handlers<One>()) handle(message);
    }

    std::tuple<Handlers<Messages>...> handlers_;
    std::deque<Message> queue_;
};

}  // namespace pegboard
