#include "console/terminal.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <csignal>
#include <iostream>
#include <queue>
#include <vector>

#include "console/characters.hpp"

namespace pegboard::frontend {
namespace {

/// SIGWINCH may reach any thread, so its handler wakes ours through this pipe.
std::array<int, 2> resized{-1, -1};

void start_colours() {
    if (!wants_colour() || !has_colors()) return;
    start_color();
    use_default_colors();
    for (const auto& [ink, colour] : {std::pair<Ink, short>{Ink::peg, COLOR_CYAN},
                                      {Ink::selection, COLOR_YELLOW},
                                      {Ink::accent, COLOR_MAGENTA},
                                      {Ink::good, COLOR_GREEN},
                                      {Ink::bad, COLOR_RED}})
        init_pair(static_cast<short>(ink), colour, -1);
}

/// The press and the release of a quick click arrive as one key, with a report for each.
std::vector<MEVENT> mouse_reports() {
    std::vector<MEVENT> reports;
    for (MEVENT report{}; getmouse(&report) == OK;) reports.push_back(report);
    return reports;
}

/// Versions of ncurses differ in this, so it is tried.
bool newest_report_comes_first() {
    for (const int column : {0, 1}) {
        MEVENT report{0, column, 0, 0, BUTTON1_PRESSED};
        ungetmouse(&report);
    }
    const auto reports = mouse_reports();
    return !reports.empty() && reports.front().x == 1;
}

std::optional<Input> input_for(const MEVENT& event) {
    if ((event.bstate & BUTTON4_PRESSED) != 0) return Key::up;
    if ((event.bstate & BUTTON5_PRESSED) != 0) return Key::down;
    if ((event.bstate & (BUTTON1_PRESSED | BUTTON1_RELEASED)) == 0) return std::nullopt;
    return Pointer{event.y, event.x, (event.bstate & BUTTON1_PRESSED) != 0};
}

std::optional<Input> input_for(wint_t code, bool is_function_key) {
    static const std::map<wint_t, Input> function_keys{{KEY_UP, Key::up},
                                                       {KEY_DOWN, Key::down},
                                                       {KEY_LEFT, Key::left},
                                                       {KEY_RIGHT, Key::right},
                                                       {KEY_PPAGE, Key::page_up},
                                                       {KEY_NPAGE, Key::page_down},
                                                       {KEY_BTAB, Key::back_tab},
                                                       {KEY_ENTER, Key::enter},
                                                       {KEY_BACKSPACE, Key::backspace},
                                                       {KEY_RESIZE, Repaint{}},
                                                       {KEY_F(1), "?"}};
    static const std::map<wint_t, Input> characters{
        {'\t', Key::tab},       {'\n', Key::enter},       {'\r', Key::enter}, {'\033', Key::escape},
        {'\b', Key::backspace}, {'\177', Key::backspace}, {'\f', Repaint{}}};
    const auto& known = is_function_key ? function_keys : characters;
    if (const auto found = known.find(code); found != known.end()) return found->second;
    return is_function_key || code < ' ' ? std::nullopt : std::optional<Input>(narrowed(static_cast<wchar_t>(code)));
}

}  // namespace

struct Terminal::State {
    std::shared_ptr<SCREEN> screen;
    bool newest_report_first = false;
    std::queue<Input> unread;
};

std::optional<Terminal> Terminal::open() {
    if (std::getenv("TERM") == nullptr || pipe(resized.data()) != 0) return std::nullopt;
    for (const int end : resized) fcntl(end, F_SETFL, O_NONBLOCK);
    std::signal(SIGWINCH, [](int /*number*/) { std::ignore = write(resized[1], "", 1); });
    SCREEN* opened = newterm(nullptr, stdout, stdin);
    if (opened == nullptr) return std::nullopt;
    Terminal terminal;
    terminal.state_ = std::make_shared<State>();
    terminal.state_->screen.reset(opened, [](SCREEN* screen) { endwin(), delscreen(screen); });
    if (tigetstr("cup") == nullptr) return std::nullopt;
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(25);
    curs_set(0);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, nullptr);
    terminal.state_->newest_report_first = newest_report_comes_first();
    start_colours();
    return terminal;
}

bool Terminal::wait(const plugin::Host& host, int timeout_ms) {
    std::array<pollfd, 3> waiting{{{STDIN_FILENO, POLLIN, 0}, {host.event_fd(), POLLIN, 0}, {resized[0], POLLIN, 0}}};
    poll(waiting.data(), waiting.size(), timeout_ms);
    return (waiting[0].revents & (POLLHUP | POLLERR)) == 0;
}

std::optional<Input> Terminal::next_input() const {
    std::queue<Input>& unread = state_->unread;
    if (std::array<char, 64> signals{}; read(resized[0], signals.data(), signals.size()) > 0) {
        if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) resize_term(size.ws_row, size.ws_col);
        return Repaint{};
    }
    wint_t code = 0;
    for (int kind = 0; unread.empty() && (kind = wget_wch(stdscr, &code)) != ERR;) {
        if (const auto input = input_for(code, kind == KEY_CODE_YES)) unread.push(*input);
        auto reports = mouse_reports();
        if (state_->newest_report_first) std::ranges::reverse(reports);
        for (const MEVENT& report : reports)
            if (const auto input = input_for(report)) unread.push(*input);
    }
    if (unread.empty()) return std::nullopt;
    Input input = std::move(unread.front());
    unread.pop();
    return input;
}

int Terminal::rows() { return LINES; }
int Terminal::columns() { return COLS; }
void Terminal::wipe() { werase(stdscr); }

void Terminal::copy(const std::string& text) {
    using namespace boost::archive::iterators;
    using Base64 = base64_from_binary<transform_width<std::string::const_iterator, 6, 8>>;
    const std::string encoded =
        std::string(Base64(text.begin()), Base64(text.end())) + std::string((3 - text.size() % 3) % 3, '=');
    std::cout << "\033]52;c;" << encoded << '\a' << std::flush;
}

void Terminal::put(int row, int column, const std::string& text, Style style) {
    if (wmove(stdscr, row, column) == ERR) return;
    const bool coloured = style.ink > Ink::faint && COLOR_PAIRS > 0;
    wattr_set(stdscr,
              (style.bold ? A_BOLD : 0) | (style.reversed ? A_REVERSE : 0) | (style.ink == Ink::faint ? A_DIM : 0),
              coloured ? static_cast<short>(style.ink) : short{0}, nullptr);
    waddwstr(stdscr, shown(fitted(text, std::min(width_of(text), COLS - column))).c_str());
}

void Terminal::show(bool afresh) {
    if (afresh) clearok(curscr, true);
    wrefresh(stdscr);
}

}  // namespace pegboard::frontend
