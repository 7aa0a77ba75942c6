#pragma once

#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "common/session.hpp"

namespace pegboard::frontend {

enum class Ink { plain, faint, peg, selection, accent, good, bad };

[[nodiscard]] inline bool wants_colour() {
    const char* no_colour = std::getenv("NO_COLOR");
    return no_colour == nullptr || *no_colour == 0;
}

struct Style {
    Ink ink = Ink::plain;
    bool bold = false;
    bool reversed = false;
};

struct Styled {
    std::string text;
    Style style;
};

struct Pointer {
    int row, column;
    bool down;
};

struct Repaint {};

/// A key, a typed character, the mouse, or a need to paint everything afresh.
using Input = std::variant<Key, std::string, Pointer, Repaint>;

/// The terminal in full-screen mode. It is put back as it was when this is destroyed. Each system has its own, in
/// platform/.
class Terminal {
public:
    /// Nothing if the terminal cannot place its cursor.
    [[nodiscard]] static std::optional<Terminal> open();

    /// Sleeps until there is input or an event, or `timeout_ms` have passed. False if the terminal has gone.
    [[nodiscard]] static bool wait(const plugin::Host& host, int timeout_ms);
    [[nodiscard]] std::optional<Input> next_input() const;

    [[nodiscard]] static int rows();
    [[nodiscard]] static int columns();
    /// Asks the terminal to put it on the clipboard, which some will.
    static void copy(const std::string& text);
    static void wipe();
    /// Cut off at the edges of the screen.
    static void put(int row, int column, const std::string& text, Style style = {});
    static void show(bool afresh);

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace pegboard::frontend
