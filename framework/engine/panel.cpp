#include "engine/scene.hpp"
#include "messages/wording.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

std::vector<Control> controls_of(const Scene& scene) {
    const State& state = scene.state;
    const bool begun = !state.play.game.played().empty();
    const bool playing = state.play.status() == Status::playing;
    std::vector<Control> controls;
    const auto add = [&](const char* group, const std::string& id, const char* kind) -> Control& {
        return controls.emplace_back(Control{.id = id,
                                             .group = group,
                                             .kind = kind,
                                             .icon = scene.props.icons.contains(id) ? id : "",
                                             .label = scene.say({"control." + id}),
                                             .keys = scene.props.keys.at(id)});
    };
    const auto chooser = [&](const char* group, const char* id, const char* kind = "menu") {
        add(group, id, kind).value = choice_in(scene, id);
    };
    const auto button = [&](const char* group, const char* id, Command command, bool enabled) {
        Control& control = add(group, id, "button");
        control.command = std::move(command);
        control.enabled = enabled;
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
    button("help", "winnable", Undo{true}, begun);
    Control& coach = add("help", "coach", "toggle");
    coach.on = scene.preferences.coach;
    coach.command = Set{"coach", scene.preferences.coach ? "off" : "on"};
    chooser("settings", "lang");
    chooser("settings", "theme");
    if (scene.props.has_files) add("settings", "files", "files");
    add("settings", "help", "help");
    button("offers", "reopen", Reopen{}, state.can_reopen);
    return controls;
}

std::vector<std::string> offers_of(const Scene& scene) {
    // A deal that was a slip may be noticed only a jump or two later.
    constexpr std::size_t jumps_to_notice = 2;
    const State& state = scene.state;
    const Game& game = state.play.game;
    if (state.play.status() != Status::playing)
        return {game.position().pegs.count() > state.start_best.value_or(1) && !game.played().empty() ? "winnable"
                                                                                                      : "new"};
    if (scene.advice.lost) return {"winnable"};
    if (state.can_reopen && !state.showing && game.played().size() <= jumps_to_notice) return {"reopen"};
    return {};
}

StatusLine status_line_of(const Scene& scene, const Panel& panel) {
    const Status status = scene.state.play.status();
    return {.text = scene.notice ? panel.notice : panel.message,
            .is_warning = scene.notice.has_value(),
            .aside = panel.advice.empty() && scene.advice.is_awaited ? scene.say({"ui.thinking"}) : panel.advice,
            .tone = status == Status::playing ? ""
                    : status == Status::stuck ? "bad"
                                              : "good",
            .icon = status == Status::playing ? "" : std::string(name(status))};
}

}  // namespace

Panel panel_of(const Scene& scene) {
    const Play& play = scene.state.play;
    const Board& board = play.board();
    Panel panel;
    panel.controls = controls_of(scene);
    panel.score = scene.say({"menu.pegs", {{"count", play.game.position().pegs.count()}}}) + " · " +
                  scene.say({"menu.moves", {{"count", count_moves(play.game.played())}}});
    panel.message = scene.say(situation_of(scene.state));
    if (const auto ending = ending_of(play.status())) panel.title = scene.say(*ending);
    if (scene.records.best_turn == scene.state.turn)
        panel.message += ' ' + scene.say({play.aided ? "record.new_best_aided" : "record.new_best"});

    std::vector<std::string> remarks;
    if (scene.has_loaded) remarks.push_back(scene.say({"store.loaded"}));
    if (const auto& hint = scene.hint) {
        panel.hint = {board.name(hint->jump.from), board.name(hint->jump.to)};
        remarks.push_back(
            scene.say({hint->proven ? "coach.hint" : "coach.unproven_hint", {{"jump", board.name(hint->jump)}}}));
    }
    for (const Phrase& remark : scene.advice.remarks) remarks.push_back(scene.say(remark));
    panel.advice = joined(remarks, " ");
    panel.keeps = names(board, scene.advice.keeps);
    panel.loses = names(board, scene.advice.loses);
    panel.thinking = scene.advice.thinking;
    if (scene.notice) panel.notice = scene.language().say(*scene.notice);
    panel.offers = offers_of(scene);
    panel.status = status_line_of(scene, panel);
    return panel;
}

}  // namespace pegboard
