#pragma once

#include <memory>
#include <optional>
#include <queue>
#include <string>
#include <variant>

#include "common/session.hpp"

struct screen;

namespace pegboard::frontend {

enum class Ink { plain, faint, peg, selection, accent, good, bad };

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

/// The terminal in full-screen mode. It is put back as it was when this is destroyed.
class Terminal {
public:
    /// Null if the terminal cannot place its cursor.
    [[nodiscard]] static std::unique_ptr<Terminal> open();
    explicit Terminal(screen* opened);
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    [[nodiscard]] std::optional<Input> next_input();

    [[nodiscard]] static int rows();
    [[nodiscard]] static int columns();
    /// Asks the terminal to put it on the clipboard, which some will.
    static void copy(const std::string& text);
    static void wipe();
    /// Cut off at the edges of the screen.
    static void put(int row, int column, const std::string& text, Style style = {});
    static void show(bool afresh);

private:
    screen* screen_;
    bool newest_report_first_ = false;
    std::queue<Input> unread_;
};

}  // namespace pegboard::frontend
