#pragma once

#include <array>
#include <map>
#include <pegboard/frontend.hpp>
#include <vector>

namespace pegboard::frontend {

using plugin::Host;
using plugin::Json;

struct Place {
    float x = 0;
    float y = 0;
    /// Where Up, Down, Left and Right lead.
    std::array<std::size_t, 4> ways{};
};

struct Hole : Place {
    std::string name;

    bool peg = false;
    bool target = false;
    bool keeps = false;
    bool loses = false;
    /// What the game is played for.
    bool finish = false;
    bool figure = false;
    bool last = false;
    /// What the words speak of.
    bool movable = false;
    bool to_clear = false;
    bool stranded = false;
    bool named = false;
    bool refused = false;
    /// In the editor, a place where there could be a hole.
    bool absent = false;
    /// From 0 to 2, where colouring proves a loss.
    std::optional<std::size_t> colour{};
};

struct Control {
    std::string id, group, kind, icon, label, value, keys;
    bool enabled = true;
    std::optional<bool> on;
    /// JSON text, or empty.
    std::string command;
    std::string prompt;
    Json takes;
};

struct Sketch {
    std::vector<std::string> rows;
    float row_height = 1;
    std::vector<std::array<float, 4>> arrows{};
};

struct Item {
    std::string label, detail, icon;
    bool aided = false;
    bool current = false;
    Sketch sketch;
    std::string command, opens;
    bool is_tile = false;
    bool stays = false;
    bool pastes = false;
    std::string copies;
    /// In a menu that is laid out as a board.
    std::optional<Place> place{};
};

struct Section {
    std::string title;
    std::vector<std::string> lines;
    Sketch sketch{};
};

struct Timeline {
    std::vector<std::string> jumps;
    std::size_t played = 0, room = 0;
    /// The number of the jump that lost, or 0.
    std::size_t mistake = 0;
};

struct Leap {
    std::size_t from = 0;
    std::size_t to = 0;
};

struct StatusLine {
    std::string text;
    bool is_warning = false;
    std::string aside, tone, icon;
    bool is_lesson = false;
};

/// All that the host has last said.
struct Model {
    /// Returns the event's name.
    std::string apply(const Json& event);

    [[nodiscard]] bool is_ready() const { return !controls.empty(); }
    [[nodiscard]] const Control* control(std::string_view id) const;
    [[nodiscard]] const Control* control_with_key(std::string_view key) const;
    [[nodiscard]] bool is_offered(const std::string& id) const;
    /// False for one that is shown only while it is offered, and is not.
    [[nodiscard]] bool is_shown(const Control& each) const { return each.group != "offers" || is_offered(each.id); }
    /// Such as "Jump 3 of 7".
    [[nodiscard]] std::string place_in_line() const;
    [[nodiscard]] const std::string& text(const std::string& key) const { return texts.at(key); }
    [[nodiscard]] std::optional<std::size_t> hole_named(std::string_view name) const;

    std::string board;
    std::vector<Hole> holes;
    std::vector<std::pair<std::size_t, std::size_t>> links;
    /// Grows when the holes are other ones.
    std::size_t shape = 0;
    float width = 0;
    float height = 0;

    std::optional<std::size_t> selected;
    /// The jump that led to the last state, if one did.
    std::optional<Leap> leap;
    std::string status;
    bool showing = false;
    bool is_editing = false;
    /// A pack's, or a custom one, whose finish could be any hole.
    bool is_set_problem = false;

    std::map<std::string, std::string> texts, colours;
    std::map<std::string, std::vector<std::vector<std::array<float, 2>>>> icons;
    std::vector<Section> help;
    std::map<std::string, std::vector<Item>> menus;

    std::vector<Control> controls;
    std::string score, title, message, advice;
    StatusLine line;
    std::vector<std::string> offers;
    std::optional<Leap> hint, mistake, last_jump;
    Timeline timeline;
    bool labels = false;
    bool thinking = false;
    bool waiting = false;

    /// Why the last command was refused.
    std::string rejection;
};

}  // namespace pegboard::frontend
