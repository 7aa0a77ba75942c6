#pragma once

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <memory>

#include "web/site.hpp"

namespace pegboard::web {

/// One request and its answer, which may be a stream of events. It lives while it has anything to read or write.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    /// Gives the events that a new page starts with, or nothing if there is no room for it.
    using Welcome = std::function<std::optional<std::string>()>;

    Connection(Tcp::socket socket, const Site& site, Welcome welcome);

    void begin();
    /// Adds to a stream. A page that falls too far behind is dropped; it then reconnects, and starts from the present.
    void send(std::string_view events);
    /// Closes it once what waits has been sent.
    void end();
    /// Answers 503 and closes it, at once.
    void turn_away();

    [[nodiscard]] bool is_open() const { return socket_.is_open(); }
    [[nodiscard]] bool is_asking() const { return stage_ == Stage::asking; }
    [[nodiscard]] bool is_streaming() const { return stage_ == Stage::streaming && is_open(); }

private:
    enum class Stage { asking, streaming, ending };

    void on_header(const Error& error);
    void on_request(const Error& error);
    void reply(Response response);
    void write();
    void read_until_closed();
    void close_after(std::chrono::milliseconds patience);
    void close();

    Tcp::socket socket_;
    asio::steady_timer deadline_;
    const Site& site_;
    Welcome welcome_;
    Stage stage_ = Stage::asking;
    boost::beast::flat_buffer input_;
    http::request_parser<http::string_body> parser_;
    /// The first is with the socket, and so must not move.
    std::string sending_, waiting_;
};

}  // namespace pegboard::web
