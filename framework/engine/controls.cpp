#include "engine/scene.hpp"

namespace pegboard {

Control control_called(const Scene& scene, const char* group, const std::string& id, const char* kind) {
    const auto keys = scene.props.keys.find(id == "next" ? "new" : id);
    return {.id = id,
            .group = group,
            .kind = kind,
            .icon = scene.props.icons.contains(id) ? id : "",
            .label = scene.say({"control." + id}),
            .keys = keys == scene.props.keys.end() ? "" : keys->second};
}

std::vector<Control> controls_of(const Scene& scene) {
    const State& state = scene.state;
    const bool begun = !state.play.game.played().empty();
    const bool playing = state.play.status() == Status::playing;
    std::vector<Control> controls;
    const auto add = [&](const char* group, const std::string& id, const char* kind) -> Control& {
        return controls.emplace_back(control_called(scene, group, id, kind));
    };
    const auto chooser = [&](const char* group, const char* id, const char* kind = "menu") {
        add(group, id, kind).value = choice_in(scene, id);
    };
    const auto button = [&](const char* group, const char* id, Command command, bool enabled) {
        Control& control = add(group, id, "button");
        control.command = std::move(command);
        control.enabled = enabled;
    };
    const auto toggle = [&](const char* group, const char* id, bool on) {
        Control& control = add(group, id, "toggle");
        control.on = on;
        control.command = Set{id, on ? "off" : "on"};
    };
    chooser("choosers", "board");
    chooser("choosers", "position");
    chooser("choosers", "game", "number");
    button("game", "undo", Undo{}, begun);
    button("game", "redo", Redo{}, !state.play.game.undone().empty());
    button("game", "restart", Reset{}, begun);
    button("game", "new", Reset{std::nullopt, new_game}, true);
    button("help", "hint", Hint{}, playing);
    button("help", "solution", state.showing ? Command(Select{}) : ShowSolution{}, playing);
    button("help", "winnable", Undo{Undo::To::perfect}, begun);
    toggle("help", "coach", scene.preferences.coach);
    toggle("line", "labels", scene.preferences.labels || scene.is_editing);
    Control& share = add("line", "share", "text");
    share.command = ShowState{};
    share.prompt = scene.say({"share.prompt"});
    share.takes = Paste{};
    chooser("settings", "lang");
    const auto& themes = scene.props.themes;
    chooser("settings", "theme", themes.size() == 2 ? "button" : "menu");
    if (themes.size() == 2)
        controls.back().command = Set{"theme", themes[0] == scene.preferences.theme ? themes[1] : themes[0]};
    if (scene.props.has_files) add("settings", "files", "files");
    add("settings", "help", "help");
    button("offers", "reopen", Reopen{}, state.can_reopen);
    button("offers", "learn", Reset{.afresh = false, .puzzle = scene.props.course}, true);
    button("offers", "daily", Reset{.afresh = false, .puzzle = daily_pack}, true);
    button("offers", "next", Reset{std::nullopt, new_game}, true);
    chooser("offers", "puzzles");
    controls.back().command = Browse{};
    return controls;
}

}  // namespace pegboard
