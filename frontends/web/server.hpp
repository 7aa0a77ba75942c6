#pragma once

#include <list>

#include "web/connection.hpp"

namespace pegboard::web {

/// Accepts connections, and passes the host's events on to every page. No page can hold up the host or another page.
class Server {
public:
    Server(asio::io_context& context, const Site& site);

    /// Returns the port that it listens on, which for 0 is any free one. Throws boost::system::system_error.
    std::uint16_t open(const std::string& host, std::uint16_t port);
    void publish(const std::string& name, const std::string& event);
    /// Stops listening, and ends each connection once it has been sent what waits for it.
    void close();

private:
    void accept();
    void admit(Tcp::socket socket);
    void beat();
    [[nodiscard]] std::optional<std::string> welcome();
    /// The oldest first.
    [[nodiscard]] std::vector<std::shared_ptr<Connection>> open_connections();

    const Site& site_;
    Tcp::acceptor acceptor_;
    asio::steady_timer heartbeat_, pause_;
    std::list<std::weak_ptr<Connection>> connections_;
    /// Of each kind of event, framed.
    std::map<std::string, std::string> latest_;
};

}  // namespace pegboard::web
