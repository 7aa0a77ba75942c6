// The table of controls. A row's label is in config/lang, its key in config/pegboard.yaml and its icon in
// config/icons.yaml, each under its id.
#include "content/directions.hpp"
#include "view/parts.hpp"

namespace pegboard {
namespace {

Control button(const char* id, const char* group, Json sends, bool enabled = true) {
    return {id, group, "button", std::move(sends), enabled};
}

Control toggle(const char* id, const char* group, Json sends, bool on) {
    return {.id = id, .group = group, .kind = "toggle", .command = std::move(sends), .on = on};
}

Control setting(const char* id, const char* group, bool on) {
    return toggle(id, group, command("set", {{"key", id}, {"value", on ? "off" : "on"}}), on);
}

/// With a command, its items come with the answer to that.
Control menu(const char* id, const char* group, std::string value = "", Json fills = {}) {
    return {.id = id, .group = group, .kind = "menu", .command = std::move(fills), .value = std::move(value)};
}

Control with_shortcuts(Control control, protocol::Words shortcuts, bool repeats = false) {
    control.shortcuts = std::move(shortcuts);
    control.repeats = repeats;
    return control;
}

Control undo(bool enabled) {
    return with_shortcuts(button("undo", "game", command("undo"), enabled), {"ctrl+z"}, true);
}
Control redo(bool enabled) {
    return with_shortcuts(button("redo", "game", command("redo"), enabled), {"ctrl+y", "ctrl+shift+z"}, true);
}

/// Each with whether it is there now.
using Rows = std::vector<std::pair<bool, Control>>;

Rows in_a_game(const Model& model) {
    const Play& play = model.play;
    const bool begun = !play.game.played().empty();
    const bool playing = play.status() == Status::playing;
    const std::string number =
        is<ClassicGame>(play.deal.id) ? model.say({"menu.classic_game"}) : number_of(play.deal.id);
    const auto& themes = model.assets.themes;
    const std::string& theme = model.preferences.settings().text("theme");
    const Json next = command("reset", {{"game", new_game}});
    return {
        {true, menu("board", "choosers", model.name(play.variant->name))},
        {true, menu("position", "choosers", name_of_game(model, play, model.in_pack))},
        {true,
         {.id = "game",
          .group = "choosers",
          .kind = "number",
          .value = number.empty() ? "–" : number,
          .prompt = model.say({"menu.game_number", {{"last", model.edition->board.size()}}}),
          .takes = going_on("number", "")}},
        {true, undo(begun)},
        {true, redo(!play.game.undone().empty())},
        {true, button("restart", "game", command("reset"), begun)},
        {true, button("new", "game", next)},
        {true, button("hint", "help", command("hint"), playing)},
        {!model.showing, button("solution", "help", command("solution"), playing)},
        {model.showing,
         {.id = "solution", .group = "help", .kind = "button", .command = command("select"), .on = true}},
        {true, button("winnable", "help", command("undo", {{"to", "perfect"}}), begun)},
        {true, setting("coach", "help", model.is_on("coach"))},
        {true, setting("labels", "line", model.is_on("labels") || model.is_file_edited)},
        {true,
         {.id = "share",
          .group = "line",
          .kind = "text",
          .command = command("state"),
          .prompt = model.say({"share.prompt"}),
          .takes = command("paste"),
          .shortcuts = {"ctrl+c"}}},
        {true, menu("lang", "settings", model.say({"language.name"}))},
        {themes.size() != 2, menu("theme", "settings", name_of_theme(model, theme))},
        {themes.size() == 2,
         {"theme", "settings", "button",
          command("set", {{"key", "theme"}, {"value", theme == themes.front() ? themes.back() : themes.front()}}), true,
          name_of_theme(model, theme)}},
        {model.assets.has_files, {"files", "settings", "files"}},
        {true, with_shortcuts({"help", "settings", "help"}, {"f1"})},
        {true, button("reopen", "offers", command("reopen"), model.last_game != Model::LastGame::none)},
        {true, button("learn", "offers", going_on("puzzle", model.preferences.settings().text("course")))},
        {true, button("daily", "offers", going_on("puzzle", daily_pack))},
        {true, button("next", "offers", next)},
        {true, button("retry", "offers", command("reset"))},
        {true,
         {.id = "puzzles",
          .group = "offers",
          .kind = "menu",
          .command = command("browse"),
          .heading = heading_of_pack_menu(model)}},
        {true, menu("games", "offers", "", command("list", {{"of", "games"}}))},
    };
}

Rows in_the_editor(const Model& model) {
    const Draft& draft = model.editing->draft;
    const bool is_board = draft.kind == Draft::Kind::board;
    const auto tool = [&](const char* id) {
        return toggle(id, "help", edit_command("tool", id), word_for(draft.tool, Draft::tools) == id);
    };
    const std::string grid =
        model.say({"editor." + word_for(draft.directions.lattice, lattices)}) + ' ' + std::to_string(draft.rows());
    return {
        {true,
         {.id = "name",
          .group = "choosers",
          .kind = "text",
          .value = draft.name.empty() ? "–" : draft.name,
          .prompt = model.say({"control.name"}),
          .takes = edit_command("name")}},
        {is_board, menu("grid", "choosers", grid)},
        {is_board, menu("compass", "choosers", std::to_string(draft.directions.steps.size()))},
        {true, undo(model.editing->can_undo)},
        {true, redo(model.editing->can_redo)},
        {true, button("clear", "game", edit_command("clear"))},
        {is_board, button("shape", "game", edit_command("shape"))},
        {!is_board, button("fill", "game", edit_command("fill"))},
        {is_board, tool("holes")},
        {true, tool("pegs")},
        {!is_board, tool("finish")},
        {!is_board, tool("figure")},
        {is_board, menu("mirror", "help")},
        {!is_board, setting("coach", "help", model.is_on("coach"))},
        {true, menu("drafts", "line", "", command("list", {{"of", "drafts"}}))},
        {true, button("close", "settings", edit_command("close"))},
        {!is_board, button("save", "settings", edit_command("save"))},
        {true, button(is_board ? "save_and_play" : "play", "offers", edit_command("play"))},
    };
}

}  // namespace

Json command(const char* name, const Texts& fields) {
    Json json = fields;
    json["command"] = name;
    return json;
}

Json going_on(const char* key, const std::string& name) {
    Json json = command("reset", {{key, name}});
    json["afresh"] = false;
    return json;
}

Json edit_command(const std::string& action, const std::string& text) {
    return command("edit", {{"do", action}, {"text", text}});
}

std::vector<Control> controls_of(const Model& model) {
    std::vector<Control> controls;
    for (auto& [is_there, control] : model.editing ? in_the_editor(model) : in_a_game(model)) {
        if (!is_there) continue;
        const auto keys = model.assets.keys.find(control.id == "next"    ? "new"
                                                 : control.id == "retry" ? "restart"
                                                                         : control.id);
        const bool opens = control.kind != "button" && control.kind != "toggle";
        control.label = model.say({"control." + control.id});
        control.icon = model.assets.icons.contains(control.id) ? control.id : "";
        control.keys = keys == model.assets.keys.end() ? "" : keys->second;
        if (opens && control.heading.empty()) control.heading = control.label;
        // The solution goes on in another language or theme.
        control.interrupts = model.showing && opens && (control.group != "settings" || control.kind != "menu");
        controls.push_back(std::move(control));
    }
    return controls;
}

}  // namespace pegboard
