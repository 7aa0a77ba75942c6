// What a front end for people shows besides the board, worked out and put into words once for all of them.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "messages/commands.hpp"

namespace pegboard {

using Strings = std::map<std::string, std::string>;

/// Lines through points, in a square from -10 to 10.
using Icon = std::vector<std::vector<std::array<double, 2>>>;

/// Sent when the language or the theme changes.
struct Look {
    struct Section {
        std::string title;
        std::vector<std::string> lines;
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
    /// How to show that: an icon or none, fainter if it took help.
    std::string icon{};
    bool aided = false;
    /// Rows of `o` and `_`, with two characters to a hole's width.
    std::vector<std::string> picture{};
    double row_height = 1;
};

/// By the id of the control that opens each.
struct Menus {
    std::map<std::string, std::vector<MenuItem>> items;
};

struct Control {
    std::string id;
    /// "choosers", "game", "help", "settings", or "offers" for one that is shown only while it is offered.
    std::string group;
    /// "button", "toggle", or what it opens: "menu", "number" (a menu that also takes a typed one), "help" or "files".
    std::string kind;
    std::string icon;
    std::string label;
    /// For a button or a toggle.
    std::optional<Command> command{};
    bool enabled = true;
    std::string value{};
    /// For a toggle.
    std::optional<bool> on{};
    /// The characters that work it, on any keyboard layout. The first is the one to show.
    std::string keys{};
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
    /// The two ends of the jump that lost the game.
    std::vector<std::string> mistake;
    /// Holes to draw as what the game is played for: a finish that is not out of reach, or a figure, or else where the
    /// last peg can stand.
    std::vector<std::string> finish, figure, last_holes;
    bool thinking = false;
    StatusLine status;
};

}  // namespace pegboard
