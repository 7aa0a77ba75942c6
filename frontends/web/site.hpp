#pragma once

#include <map>
#include <pegboard/frontend.hpp>

#include "web/guard.hpp"

namespace pegboard::web {

using Texts = std::map<std::string, std::string>;

/// What each request means, whatever carries it.
class Site {
public:
    /// `texts` are those of the latest look.
    Site(const plugin::Host& host, Guard guard, const Texts& texts)
        : host_(host), guard_(std::move(guard)), texts_(texts) {}

    /// Told from the header alone, so that a refused body is never read.
    [[nodiscard]] std::optional<Response> refusal(const Request& request, const Tcp::endpoint& local) const;
    /// To a whole request that was not refused, and is not for the events.
    [[nodiscard]] Response answer(const Request& request) const;

private:
    [[nodiscard]] Response page_file(const std::string& path) const;

    const plugin::Host& host_;
    Guard guard_;
    const Texts& texts_;
};

[[nodiscard]] inline bool asks_for_events(const Request& request) {
    return request.method() == http::verb::get && path_of(request) == "/events";
}

/// With no body yet.
[[nodiscard]] Response response_with(http::status status);

/// `text` with `value` for each {blank}.
[[nodiscard]] std::string filled(std::string text, const std::string& blank, const std::string& value);

}  // namespace pegboard::web
