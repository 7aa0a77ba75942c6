#pragma once

#include <array>
#include <map>
#include <pegboard/frontend.hpp>
#include <vector>

namespace pegboard::frontend {

using plugin::Host;
using plugin::Json;

struct Hole {
    std::string name;
    float x = 0;
    float y = 0;
    /// Where Up, Down, Left and Right lead.
    std::array<std::size_t, 4> ways{};

    bool peg = false;
    bool target = false;
    bool keeps = false;
    bool loses = false;
    /// What the game is played for.
    bool finish = false;
    bool figure = false;
    bool last = false;
};

struct Control {
    std::string id, group, kind, icon, label, value, keys;
    bool enabled = true;
    std::optional<bool> on;
    /// JSON text, or empty.
    std::string command;
};

struct Item {
    std::string label, detail, icon;
    bool aided = false;
    bool current = false;
    std::vector<std::string> picture;
    float row_height = 1;
    std::string command;
};

struct Section {
    std::string title;
    std::vector<std::string> lines;
};

struct Leap {
    std::size_t from = 0;
    std::size_t to = 0;
};

struct StatusLine {
    std::string text;
    bool is_warning = false;
    std::string aside, tone, icon;
};

/// All that the host has last said.
struct Model {
    /// Returns the event's name.
    std::string apply(const Json& event);

    [[nodiscard]] bool is_ready() const { return !controls.empty(); }
    [[nodiscard]] const Control* control(std::string_view id) const;
    [[nodiscard]] bool is_offered(const std::string& id) const;
    /// False for one that is shown only while it is offered, and is not.
    [[nodiscard]] bool is_shown(const Control& each) const { return each.group != "offers" || is_offered(each.id); }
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

    std::map<std::string, std::string> texts, colours;
    std::map<std::string, std::vector<std::vector<std::array<float, 2>>>> icons;
    std::vector<Section> help;
    std::map<std::string, std::vector<Item>> menus;

    std::vector<Control> controls;
    std::string score, title, message, advice;
    StatusLine line;
    std::vector<std::string> offers;
    std::optional<Leap> hint, mistake;
    bool thinking = false;

    /// Why the last command was refused.
    std::string rejection;
};

}  // namespace pegboard::frontend
