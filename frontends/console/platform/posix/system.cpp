#include "console/system.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <climits>
#include <clocale>
#include <csignal>
#include <cstring>

namespace pegboard::frontend {
namespace {

using boost::locale::conv::utf_to_utf;

/// SIGWINCH may reach any thread, so its handler wakes ours through this pipe.
std::array<int, 2> resized{-1, -1};

/// The first of the variables that is set. With none, as in many containers, the terminal is all but sure to be UTF-8.
std::string wanted_locale() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != 0) return value;
    return "C.UTF-8";
}

}  // namespace

void adopt_locale(bool is_on_terminal) {
    const std::string name = wanted_locale();
    // A locale that names UTF-8 may not be installed.
    const bool is_utf8 = strcasestr(name.c_str(), "utf-8") != nullptr || strcasestr(name.c_str(), "utf8") != nullptr;
    std::setlocale(LC_CTYPE, is_utf8 || !is_on_terminal ? "C.UTF-8" : name.c_str());
}

bool locale_has(wchar_t character) { return !encoded({character}).empty(); }

std::string encoded(const std::wstring& text) {
    std::string bytes;
    for (std::array<char, MB_LEN_MAX> one{}; const wchar_t character : text)
        bytes.append(one.data(), static_cast<std::size_t>(std::max(std::wctomb(one.data(), character), 0)));
    return bytes;
}

std::string from_locale(const std::string& bytes) {
    std::wstring wide(bytes.size(), 0);
    const std::size_t length = std::mbstowcs(wide.data(), bytes.c_str(), wide.size());
    return length > wide.size() ? bytes : utf_to_utf<char>(wide.substr(0, length));
}

bool prepare_terminal() {
    if (std::getenv("TERM") == nullptr || pipe(resized.data()) != 0) return false;
    for (const int end : resized) fcntl(end, F_SETFL, O_NONBLOCK);
    std::signal(SIGWINCH, [](int /*number*/) { std::ignore = write(resized[1], "", 1); });
    return true;
}

bool can_place_cursor() { return tigetstr("cup") != nullptr; }

std::optional<std::pair<int, int>> new_terminal_size() {
    winsize size{};
    std::array<char, 64> signals{};
    if (read(resized[0], signals.data(), signals.size()) <= 0 || ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0)
        return std::nullopt;
    return std::pair<int, int>{size.ws_row, size.ws_col};
}

bool await_input(const plugin::Host& host, int timeout_ms) {
    std::array<pollfd, 3> waiting{{{STDIN_FILENO, POLLIN, 0}, {host.event_fd(), POLLIN, 0}, {resized[0], POLLIN, 0}}};
    poll(waiting.data(), waiting.size(), timeout_ms);
    return (waiting[0].revents & (POLLHUP | POLLERR)) == 0;
}

}  // namespace pegboard::frontend
