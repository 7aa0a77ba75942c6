#pragma once

#include <deque>
#include <memory>
#include <string>

struct _XDisplay;  // Xlib's header is kept out for its macros

namespace pegboard::frontend {

struct NoOpenGl : std::exception {};

struct Keystroke {
    /// X's name for it, such as "Left" or "F1".
    std::string name;
    /// What it types, in UTF-8. Under a layout that is not Latin, a letter is the one at its place on a US keyboard.
    std::string text;
    /// What it types in the layout that is in use.
    char32_t character = 0;
    bool shift = false;
    bool control = false;
    bool is_repeat = false;
};

/// What SFML lacks: a test of the display that does not abort, keys by their place, a way to sleep until there is input
/// or an event, and word that the window has been uncovered.
class XConnection {
public:
    XConnection();

    /// Whether SFML can open a window, as far as is known.
    [[nodiscard]] bool is_usable() const;
    [[nodiscard]] std::pair<unsigned, unsigned> screen_size() const;

    /// Throws NoOpenGl unless a context can be made. It loads the graphics driver, which takes a while.
    void require_opengl();
    /// Also sets the window's class and least size. Its OpenGL context must be the current one.
    void watch(unsigned long window, unsigned min_side);

    /// Sleeps until there is input, `event_fd` is readable, or `timeout_ms` have passed.
    void wait(int event_fd, int timeout_ms) const;

    struct News {
        std::deque<Keystroke> keys;
        bool uncovered = false, focused = false;
    };
    [[nodiscard]] News take_news();

private:
    std::unique_ptr<_XDisplay, int (*)(_XDisplay*)> display_;
    /// Of SFML's own connection.
    int input_fd_ = -1;
    unsigned held_key_ = 0;
    bool lacks_opengl_ = false;
};

}  // namespace pegboard::frontend
