// What a front end for people shows besides the board, worked out and put into words once for all of them.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "messages/commands.hpp"
#include "rules/drawing.hpp"

namespace pegboard {

using Strings = std::map<std::string, std::string>;

/// Lines through points, in a square from -10 to 10.
using Icon = std::vector<std::vector<std::array<double, 2>>>;

/// A small picture of holes.
struct Sketch {
    /// Two characters to a hole's width. `o` is a peg and `_` an empty hole, `O` and `=` are the same on the goal, and
    /// `@` is a peg that jumps.
    std::vector<std::string> rows{};
    double row_height = 1;
    /// From one character's column and row to another's.
    std::vector<std::array<int, 4>> arrows{};
};

/// Sent when the language, the theme or the directions of the board in play change.
struct Look {
    struct Section {
        std::string title;
        std::vector<std::string> lines;
        Sketch sketch{};
    };

    std::string lang;
    /// The `ui` section of the language's file.
    Strings texts;
    Strings colours;
    std::vector<Section> help;
    std::map<std::string, Icon> icons;
};

struct MenuItem {
    std::string label;
    Command command;
    bool current = false;
    std::string detail{};
    /// "perfect", "won" or "played" by the player's record, then " aided" if it took help. Or empty.
    std::string mark{};
    /// How to show that: an icon or none, with the hint's beside it if it took help.
    std::string icon{};
    bool aided = false;
    Sketch sketch{};
    /// The menu to show once the command is sent. With none, the menu closes.
    std::string opens{};
    /// Or whether this one stays as it is.
    bool stays = false;
    /// What choosing it puts on the clipboard. Or whether its command wants the clipboard as its `text`.
    std::string copies{};
    bool pastes = false;
    /// Whether its picture and a short label say enough, so that many fit in a row.
    bool is_tile = false;
    /// In a menu that is laid out as a board: where it is, and the items that the arrow keys lead to.
    std::optional<std::pair<Spot, Arrows>> place{};
};

/// By the id of the control that opens each.
struct Menus {
    std::map<std::string, std::vector<MenuItem>> items;
};

struct Control {
    std::string id;
    /// "choosers", "game", "help", "settings", "line" (beside the jumps), or "offers" for one that is shown only while
    /// it is offered.
    std::string group;
    /// "button", "toggle", or what it opens: "menu", "number" (a menu that also takes a typed one), "text" (the
    /// same for any text), "help" or "files".
    std::string kind;
    std::string icon;
    std::string label;
    /// For a button or a toggle, and for a menu that is filled only when it is opened.
    std::optional<Command> command{};
    bool enabled = true;
    std::string value{};
    /// For a toggle.
    std::optional<bool> on{};
    /// The characters that work it, on any keyboard layout. The first is the one to show.
    std::string keys{};
    /// For "text": what to type, and the command that is to have it as its `text`.
    std::string prompt{};
    std::optional<Command> takes{};
};

/// What to show under the board.
struct StatusLine {
    /// The notice if there is one, and otherwise the message.
    std::string text;
    bool is_warning = false;
    /// The advice, or that the coach is thinking.
    std::string aside;
    /// For an ending: the name of its colour, and its icon.
    std::string tone{}, icon{};
    /// Whether `text` teaches, and so must not be as quiet as a prompt.
    bool is_lesson = false;
};

/// The game's jumps, to step or drag through.
struct Timeline {
    /// Those played, then those undone.
    std::vector<std::string> jumps;
    std::size_t played = 0;
    /// The most that the game can have.
    std::size_t room = 0;
    /// The one that lost, from 1.
    std::optional<std::size_t> mistake{};
};

struct Panel {
    std::vector<Control> controls;
    std::string score;
    /// The ending's name, once there is one.
    std::string title;
    std::string message;
    std::string advice;
    std::string notice;
    /// The controls to put beside the message.
    std::vector<std::string> offers;
    /// Holes to mark.
    std::vector<std::string> hint, keeps, loses;
    /// The two ends of the jump that lost the game, and of the last one played.
    std::vector<std::string> mistake, last_jump;
    /// Pegs that can jump, for a newcomer; that a lesson asks to be cleared; and that can never be removed.
    std::vector<std::string> movable, to_clear, stranded;
    /// Holes that the words name, to be shown with their names.
    std::vector<std::string> named;
    /// Three lists of holes where colouring proves a loss, and otherwise none.
    std::vector<std::vector<std::string>> colours;
    /// In the editor, the places where no hole has been drawn.
    std::vector<std::string> absent;
    /// Whether every hole shows its name.
    bool labels = false;
    Timeline line;
    /// Holes to draw as what the game is played for: a finish that is not out of reach, or a figure, or else where the
    /// last peg can stand.
    std::vector<std::string> finish, figure, last_holes;
    bool thinking = false;
    /// Whether the player has waited long enough for a search to be told of it.
    bool waiting = false;
    StatusLine status;
};

}  // namespace pegboard
