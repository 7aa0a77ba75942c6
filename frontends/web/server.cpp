#include "web/server.hpp"

#include <boost/predef/os/windows.h>
#include <algorithm>

namespace pegboard::web {
namespace {

constexpr std::size_t max_connections = 128;
constexpr std::ptrdiff_t max_pages = 64;

}  // namespace

Server::Server(asio::io_context& context, const Site& site)
    : site_(site), acceptor_(context), heartbeat_(context), pause_(context) {}

std::uint16_t Server::open(const std::string& host, std::uint16_t port) {
    // An empty name would mean every address.
    if (host.empty()) throw boost::system::system_error(EADDRNOTAVAIL, boost::system::system_category());
    const auto found = Tcp::resolver(acceptor_.get_executor()).resolve(host, std::to_string(port), {});
    const auto ip4 = std::ranges::find_if(found, [](const auto& each) { return each.endpoint().address().is_v4(); });
    constexpr bool reuse = BOOST_OS_WINDOWS == 0;  // there it would take a port that is still in use
    acceptor_ = Tcp::acceptor(acceptor_.get_executor(), (ip4 == found.end() ? found.begin() : ip4)->endpoint(), reuse);
    accept();
    beat();
    return acceptor_.local_endpoint().port();
}

void Server::accept() {
    acceptor_.async_accept([this](const Error& error, Tcp::socket socket) {
        if (!acceptor_.is_open()) return;
        // Out of file descriptors, accepting fails at once for as long as that lasts.
        pause_.expires_after(std::chrono::milliseconds(error ? 100 : 0));
        pause_.async_wait([this](const Error& /*cancelled*/) { accept(); });
        if (!error) admit(std::move(socket));
    });
}

void Server::admit(Tcp::socket socket) {
    const auto connection = std::make_shared<Connection>(std::move(socket), site_, [this] { return welcome(); });
    if (const auto others = open_connections(); others.size() >= max_connections) {
        // The one that has dawdled longest makes way, so that stalled clients cannot keep others out.
        const auto stalled = std::ranges::find_if(others, &Connection::is_asking);
        if (stalled == others.end()) return connection->turn_away();
        (*stalled)->turn_away();
    }
    connections_.push_back(connection);
    connection->begin();
}

std::optional<std::string> Server::welcome() {
    if (std::ranges::count_if(open_connections(), &Connection::is_streaming) >= max_pages) return std::nullopt;
    std::string events;
    for (const char* name : {"board", "state", "look", "menus", "panel"}) events += latest_[name];
    return events;
}

void Server::publish(const std::string& name, const std::string& event) {
    const std::string& framed = latest_[name] = "data: " + event + "\n\n";
    for (const auto& connection : open_connections())
        if (connection->is_streaming()) connection->send(framed);
}

// Lets both ends find out that the other has vanished.
void Server::beat() {
    heartbeat_.expires_after(std::chrono::seconds(2));
    heartbeat_.async_wait([this](const Error& /*cancelled*/) {
        if (!acceptor_.is_open()) return;
        publish("heartbeat", R"({"event":"heartbeat"})");
        beat();
    });
}

void Server::close() {
    acceptor_.close();
    heartbeat_.cancel();
    for (const auto& connection : open_connections()) connection->end();
}

std::vector<std::shared_ptr<Connection>> Server::open_connections() {
    connections_.remove_if([](const auto& each) { return each.expired() || !each.lock()->is_open(); });
    std::vector<std::shared_ptr<Connection>> open;
    for (const auto& connection : connections_) open.push_back(connection.lock());
    return open;
}

}  // namespace pegboard::web
