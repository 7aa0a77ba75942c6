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

/// The state, with what the coach has since found out about its start.
State as_studied(const Scene& scene) {
    State state = scene.state;
    state.start = scene.advice.start.verdict;
    if (kind_of(state.play.deal.id) != Deal::Kind::challenge) state.par = scene.advice.start.par;
    return state;
}

std::vector<std::string> offers_of(const State& state, const Advice& advice) {
    // A deal that was a slip may be noticed only a jump or two later.
    constexpr std::size_t jumps_to_notice = 2;
    const Game& game = state.play.game;
    if (state.play.status() != Status::playing) {
        const bool was_hopeless = state.start.of_figure && state.start.perfect == Known::no;
        const bool has_slipped = state.play.status() == Status::stuck && !state.is_at_best() && !was_hopeless;
        return {has_slipped && !game.played().empty() ? "winnable" : "new"};
    }
    if (advice.lost) return {"winnable"};
    if (state.can_reopen && !state.showing && game.played().size() <= jumps_to_notice) return {"reopen"};
    return {};
}

/// The key of its title, and its icon. A game that had no jump to play is no success.
std::string ending_in(const State& state) {
    const Status status = state.play.status();
    if (status != Status::stuck) return status == Status::playing ? "" : std::string(name(status));
    if (state.play.deal.start.goal.is_figure()) return "missed";
    return state.is_at_best() && !state.play.game.played().empty() ? "best" : "stuck";
}

StatusLine status_line_of(const Scene& scene, const Panel& panel, const std::string& ending) {
    const bool is_lost = ending == "stuck" || ending == "missed";
    StatusLine line{
        .text = scene.notice ? panel.notice : panel.message,
        .is_warning = scene.notice.has_value(),
        .aside = panel.advice.empty() && scene.advice.is_awaited ? scene.say({"ui.thinking"}) : panel.advice};
    if (ending.empty()) return line;
    line.tone = is_lost ? "bad" : "good";
    line.icon = is_lost ? "stuck" : ending == "best" ? "won" : ending;
    return line;
}

std::string score_of(const Scene& scene, const State& state) {
    const Game& game = state.play.game;
    std::vector parts{scene.say({"menu.pegs", {{"count", game.position().pegs.count()}}}),
                      scene.say({"menu.moves", {{"count", count_moves(game.played())}}})};
    if (const auto& par = state.par)
        parts.push_back(scene.say({par->proven ? "par.proven.name" : "par.known.name", {{"par", par->moves}}}));
    return joined(parts, " · ");
}

std::string message_of(const Scene& scene, const State& state) {
    const Play& play = state.play;
    std::vector sentences{scene.say(situation_of(state))};
    if (play.game.played().empty() && !state.selected && !state.showing) {
        const Puzzle* puzzle = play.variant->puzzle(play.deal.id);
        if (puzzle != nullptr && puzzle->description)
            sentences.insert(sentences.begin(), puzzle->description->in(scene.language().code()));
        if (scene.advice.start.last_holes) sentences.push_back(scene.say({"game.last_holes"}));
    }
    if (scene.records.best_turn == state.turn)
        sentences.push_back(scene.say({play.aided ? "record.new_best_aided" : "record.new_best"}));
    return joined(sentences, " ");
}

}  // namespace

Panel panel_of(const Scene& scene) {
    const State state = as_studied(scene);
    const Board& board = state.play.board();
    const std::string ending = ending_in(state);
    Panel panel;
    panel.controls = controls_of(scene);
    panel.score = score_of(scene, state);
    panel.message = message_of(scene, state);
    if (!ending.empty()) panel.title = scene.say({"ending." + ending});

    const Goal& goal = state.play.deal.start.goal;
    if (goal.is_figure()) panel.figure = names(board, holes_in(goal.holes));
    else if (state.start.perfect != Known::no) panel.finish = names(board, holes_in(goal.holes));
    panel.last_holes = names(board, holes_in(scene.advice.start.last_holes.value_or(Pegs{})));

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
    panel.offers = offers_of(state, scene.advice);
    panel.status = status_line_of(scene, panel, ending);
    return panel;
}

}  // namespace pegboard
