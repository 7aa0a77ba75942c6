#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "catalog/games.hpp"

namespace pegboard {

struct Select {
    std::optional<std::string> hole{};
};
struct MakeJump {
    std::string from, to;
};
struct Undo {
    /// One jump back, or to where the start's fewest pegs can still be left, or its Perfect Win if it has one.
    enum class To { previous, winnable, perfect };

    To to = To::previous;
};
struct Redo {};
/// Undoes or redoes until this many are played.
struct GoTo {
    std::size_t jumps = 0;
};
struct Reset {
    std::optional<std::string> board{}, game{};
    /// Whether to deal it again if it is the one in play.
    bool afresh = true;
    Alteration alteration{};
    /// In place of a board and a game: "PACK/ID", or "daily".
    std::optional<std::string> puzzle{};
    /// Whether `game` was typed into Game #, and so is wrong unless it is a number.
    bool is_number = false;
    /// In place of all the rest.
    std::optional<std::string> code{};
};
/// A code, an address with one, or a solution to the game in play.
struct Paste {
    std::string text{};
};
struct Edit {
    /// The first two open the editor. `tap` starts a stroke, and `paint` goes on with it.
    enum class Action {
        position,
        board,
        close,
        tap,
        paint,
        undo,
        redo,
        clear,
        fill,
        shape,
        tool,
        mirror,
        grid,
        step,
        name,
        play,
        save
    };
    static constexpr std::array names{"position", "board", "close",  "tap",  "paint", "undo", "redo", "clear", "fill",
                                      "shape",    "tool",  "mirror", "grid", "step",  "name", "play", "save"};

    Action action;
    std::string text{};
};
struct Reopen {};
/// Fills the menu of puzzles with those of one pack, or else with the packs.
struct Browse {
    std::optional<std::string> pack{};
};
struct Hint {};
struct ShowSolution {};
struct ShowState {};
struct Set {
    std::string key, value;
};
struct Quit {};
/// Text that is no command. It takes its turn with the others, to be rejected.
struct Garbled {
    Phrase why;
};

using Command = std::variant<Select, MakeJump, Undo, Redo, GoTo, Reset, Paste, Edit, Reopen, Browse, Hint, ShowSolution,
                             ShowState, Set, Quit, Garbled>;

/// Whom a command's answer is for.
struct Sender {
    /// Counted from 1. The host itself is 0.
    std::size_t frontend = 0;
    /// The command's id as JSON text, or empty.
    std::string id{};
};

struct Request {
    Command command;
    Sender sender{};
};

}  // namespace pegboard
