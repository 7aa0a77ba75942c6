// The editor is shown with the same controls, menus and marks as a game, so a front end needs little for it.
#include <algorithm>

#include "catalog/directions.hpp"
#include "engine/scene.hpp"
#include "messages/wording.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

using Action = Edit::Action;

constexpr std::array mirrors{"none", "across", "both"};

std::string name_of_lattice(const Scene& scene, Lattice lattice) {
    return scene.say({lattice == Lattice::square ? "editor.square" : "editor.triangular"});
}

std::vector<Control> controls_for(const Scene& scene, const Sheet& sheet) {
    const Draft& draft = sheet.draft;
    const bool is_board = draft.kind == Draft::Kind::board;
    std::vector<Control> controls;
    const auto add = [&](const char* group, const char* id, const char* kind) -> Control& {
        return controls.emplace_back(control_called(scene, group, id, kind));
    };
    const auto button = [&](const char* group, const char* id, Action action, bool enabled = true) {
        add(group, id, "button").command = Edit{action};
        controls.back().enabled = enabled;
    };
    const auto toggle = [&](const char* id, Command command, bool on) {
        add("help", id, "toggle").command = std::move(command);
        controls.back().on = on;
    };
    Control& name = add("choosers", "name", "text");
    name.value = draft.name.empty() ? "–" : draft.name;
    name.prompt = name.label;
    name.takes = Edit{Action::name};
    if (is_board)
        add("choosers", "grid", "menu").value =
            name_of_lattice(scene, draft.directions.lattice) + ' ' + std::to_string(draft.rows());
    if (is_board) add("choosers", "compass", "menu").value = std::to_string(draft.directions.steps.size());
    button("game", "undo", Action::undo, sheet.can_undo);
    button("game", "redo", Action::redo, sheet.can_redo);
    button("game", "clear", Action::clear);
    button("game", is_board ? "shape" : "fill", is_board ? Action::shape : Action::fill);
    for (std::size_t tool = 0; const char* id : {"holes", "pegs", "finish", "figure"})
        if (++tool; is_board ? tool <= 2 : tool > 1)
            toggle(id, Edit{Action::tool, id}, static_cast<std::size_t>(draft.tool) + 1 == tool);
    if (is_board) add("help", "mirror", "menu");
    else toggle("coach", Set{"coach", scene.preferences.coach ? "off" : "on"}, scene.preferences.coach);
    button("settings", "close", Action::close);
    if (!is_board) button("settings", "save", Action::save);
    button("offers", is_board ? "save_and_play" : "play", Action::play);
    return controls;
}

std::string findings_in(const Scene& scene, const Sheet& sheet) {
    std::vector<std::string> sentences;
    if (sheet.is_just_saved) sentences.push_back(scene.say({"editor.saved"}));
    if (sheet.verdict) sentences.push_back(scene.say(prospects_of(*sheet.verdict)));
    else if (sheet.winnable.any()) sentences.push_back(scene.say({"editor.ticks"}));
    else if (sheet.draft.holes.any() && sheet.unwinnable == sheet.draft.holes)
        sentences.push_back(scene.say({"editor.no_start"}));
    return joined(sentences, " ");
}

std::vector<MenuItem> compass_menu(const Scene& scene, const Directions& directions) {
    const auto steps = compass_of(directions.lattice);
    std::vector<Point> points;
    std::ranges::copy_if(steps, std::back_inserter(points), [](Point step) { return step != Point{}; });
    const Board rose(normalised(points), {directions.lattice, {}});
    std::vector<MenuItem> items;
    for (Hole hole = 0; hole < rose.size(); ++hole) {
        const Point step = rose.points()[hole] - Point{1, 1};
        const std::string point =
            compass_points.at(static_cast<std::size_t>(std::ranges::find(steps, step) - steps.begin()));
        const bool is_on = std::ranges::count(directions.steps, step) > 0;
        items.push_back({.label = scene.say({"editor.compass." + point}),
                         .command = Edit{Action::step, point},
                         .current = is_on,
                         .icon = is_on ? "won" : "",
                         .stays = true,
                         .place = {{spots(rose)[hole], arrows(rose)[hole]}}});
    }
    return items;
}

}  // namespace

Menus editor_menus(const Scene& scene) {
    const Draft& draft = scene.state.sheet->draft;
    Menus menus{{{"compass", compass_menu(scene, draft.directions)}}};
    for (const Lattice lattice : {Lattice::square, Lattice::triangular})
        menus.items["grid"].push_back({name_of_lattice(scene, lattice),
                                       Edit{Action::grid, lattice == Lattice::square ? "square" : "triangular"},
                                       lattice == draft.directions.lattice});
    for (int rows = Draft::smallest_grid; rows <= Draft::largest_grid; ++rows)
        menus.items["grid"].push_back({scene.say({"editor.rows", {{"count", rows}}}),
                                       Edit{Action::grid, std::to_string(rows)}, rows == draft.rows()});
    for (std::size_t index = 0; const std::string mirror : mirrors)
        menus.items["mirror"].push_back({scene.say({"editor.mirror." + mirror}), Edit{Action::mirror, mirror},
                                         index++ == static_cast<std::size_t>(draft.mirror)});
    return menus;
}

Panel editor_panel(const Scene& scene) {
    const Sheet& sheet = *scene.state.sheet;
    const Draft& draft = sheet.draft;
    const Board& canvas = draft.canvas->board;
    const auto named = [&](const Pegs& cells) { return names(canvas, holes_in(cells)); };
    const bool is_board = draft.kind == Draft::Kind::board;
    Panel panel;
    panel.controls = controls_for(scene, sheet);
    panel.offers = {panel.controls.back().id};
    panel.score = scene.say({"menu.holes", {{"count", draft.holes.count()}}}) + " · " +
                  scene.say({"menu.pegs", {{"count", draft.position.pegs.count()}}});
    panel.message = scene.say(instructions_for(sheet));
    panel.advice = findings_in(scene, sheet);
    (draft.position.goal.is_figure() ? panel.figure : panel.finish) = named(draft.position.goal.holes);
    panel.absent = named(all_holes(canvas) ^ draft.holes);
    panel.last_holes = named(sheet.last_holes & ~draft.position.goal.holes);
    panel.keeps = named(sheet.winnable);
    panel.loses = named(sheet.unwinnable);
    panel.labels = scene.preferences.labels && !is_board;
    if (!is_board && scene.preferences.coach && sheet.verdict && !sheet.verdict->line.empty())
        panel.hint = ends_of(canvas, sheet.verdict->line.front());
    if (scene.notice) panel.notice = scene.language().say(*scene.notice);
    panel.status = {scene.notice ? panel.notice : panel.message, scene.notice.has_value(), panel.advice};
    return panel;
}

}  // namespace pegboard
