#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

namespace pegboard::web {

namespace asio = boost::asio;
namespace http = boost::beast::http;

using Tcp = asio::ip::tcp;
using Error = boost::system::error_code;
using Request = http::request<http::string_body>;
using Response = http::response<http::string_body>;

[[nodiscard]] inline std::string path_of(const Request& request) {
    return std::string(request.target().substr(0, request.target().find('?')));
}

}  // namespace pegboard::web
