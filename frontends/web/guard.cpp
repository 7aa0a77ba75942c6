#include "web/guard.hpp"

#include <algorithm>
#include <array>

namespace pegboard::web {

std::string authority(const std::string& host, int port) {
    return (host.find(':') == std::string::npos ? host : '[' + host + ']') + ':' + std::to_string(port);
}

std::optional<http::status> Guard::refusal(const Request& request, const Tcp::endpoint& local, bool needs_token) const {
    using http::field, http::status;
    const auto has = [&](field name) { return request.count(name) > 0; };
    const std::string host(request[field::host]);
    const bool is_own_origin = !has(field::origin) || request[field::origin] == "http://" + host;
    if (!is_own_host(host, local) || !is_own_origin || (needs_token && !has_token(request))) return status::forbidden;
    const bool is_post = request.method() == http::verb::post;
    if (!is_post && request.method() != http::verb::get && request.method() != http::verb::head)
        return status::method_not_allowed;
    if (has(field::content_encoding)) return status::unsupported_media_type;
    if (has(field::transfer_encoding) || (is_post && !has(field::content_length))) return status::length_required;
    if (std::strtoull(std::string(request[field::content_length]).c_str(), nullptr, 10) > max_body_bytes)
        return status::payload_too_large;
    return std::nullopt;
}

// Any other name could be another site's, pointed at this machine.
bool Guard::is_own_host(std::string host, const Tcp::endpoint& local) const {
    if (local.port() == 80 && !host.ends_with(":80")) host += ":80";
    std::string address = local.address().to_string();
    if (address.starts_with("::ffff:")) address.erase(0, 7);
    return std::ranges::any_of(std::array<std::string, 3>{address, "localhost", listen_}, [&](const std::string& name) {
        return boost::beast::iequals(host, authority(name, local.port()));
    });
}

// Takes as long for a near miss as for a wild one.
bool Guard::has_token(const Request& request) const {
    constexpr std::string_view key = "&token=";
    std::string query = std::string(request.target()).substr(path_of(request).size());
    const auto start = query.replace(0, 1, "&").find(key);
    if (start == std::string::npos) return false;
    query.erase(0, start + key.size());
    const std::string offered = query.substr(0, query.find('&'));
    if (offered.size() != token_.size()) return false;
    int difference = 0;
    for (std::size_t i = 0; i < token_.size(); ++i) difference |= offered[i] ^ token_[i];
    return difference == 0;
}

void Guard::stamp(Response& response) {
    response.set("Content-Security-Policy",
                 "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                 "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    response.set("Cross-Origin-Resource-Policy", "same-origin");
    response.set("Referrer-Policy", "same-origin");
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Cache-Control", "no-store");
}

}  // namespace pegboard::web
