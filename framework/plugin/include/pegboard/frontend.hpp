// The plugin interface of frontend.h, for C++17 and later.
#pragma once

#include <pegboard/frontend.h>

#include <exception>
#include <functional>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace pegboard::plugin {

using Json = nlohmann::json;

class Host {
public:
    explicit Host(const pegboard_host* host) : host_(host) {}

    void send(const Json& command) const { send_text(command.dump(-1, ' ', false, Json::error_handler_t::replace)); }
    void send_text(const std::string& command) const { host_->send(host_, command.c_str()); }

    /// The next event, or nothing after `timeout_ms`. Below zero, it waits for as long as it takes.
    [[nodiscard]] std::optional<std::string> receive_text(int timeout_ms = -1) const {
        const char* event = host_->receive(host_, timeout_ms);
        return event == nullptr ? std::nullopt : std::optional<std::string>(event);
    }

    /// The same, parsed, and null for nothing.
    [[nodiscard]] Json receive(int timeout_ms = -1) const {
        return Json::parse(receive_text(timeout_ms).value_or("null"));
    }

    [[nodiscard]] int event_fd() const { return host_->event_fd; }

    /// Calls `wake` on a thread of the host's as each event comes, for as long as the result is kept.
    [[nodiscard]] std::shared_ptr<void> on_event(std::function<void()> wake) const {
        using Wake = std::function<void()>;
        const auto kept = std::make_shared<Wake>(std::move(wake));
        host_->on_event(
            host_, [](void* each) { (*static_cast<Wake*>(each))(); }, kept.get());
        return {nullptr, [host = host_, kept](void* /*nothing*/) { host->on_event(host, nullptr, nullptr); }};
    }

    [[nodiscard]] std::string setting(const std::string& key, const std::string& otherwise = "") const {
        return Json::parse(host_->settings).value(key, otherwise);
    }

    void log(pegboard_log_level level, const std::string& text) const { host_->log(host_, level, text.c_str()); }

private:
    const pegboard_host* host_;
};

/// A `pegboard_frontend` that calls `Run`, and reports an exception from it as a failure.
template <int (*Run)(const Host&)>
constexpr pegboard_frontend_v1 frontend(unsigned (*traits)() = nullptr) noexcept {
    return {PEGBOARD_INTERFACE_VERSION, traits, [](const pegboard_host* raw) noexcept {
                try {
                    return Run(Host(raw));
                } catch (const std::exception& error) {
                    raw->log(raw, PEGBOARD_ERROR, error.what());
                    return 1;
                }
            }};
}

}  // namespace pegboard::plugin
