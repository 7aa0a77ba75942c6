#include <algorithm>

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
    button("help", "winnable", Undo{Undo::To::perfect}, begun);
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
        const bool has_slipped =
            state.play.status() == Status::stuck && !state.is_at_best() && !state.start.misses_figure();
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

std::vector<std::string> ends_of(const Board& board, Jump jump) { return {board.name(jump.from), board.name(jump.to)}; }

/// What the coach says, and the jumps that it names, to be drawn.
void add_advice(const Scene& scene, Panel& panel) {
    const Board& board = scene.state.play.board();
    std::vector<Phrase> remarks;
    if (scene.has_loaded) remarks.push_back({"store.loaded"});
    const auto& went_back = scene.went_back;
    if (const auto mistake = went_back ? went_back->mistake : scene.advice.mistake; mistake && mistake->certain) {
        const Jump jump = scene.state.play.game.line().at(mistake->jumps_kept);
        panel.mistake = ends_of(board, jump);
        remarks.push_back({mistake->is_of_perfect ? "coach.lost_perfect" : "coach.mistake",
                           {{"number", mistake->jumps_kept + 1}, {"jump", board.name(jump)}}});
    }
    if (went_back && !went_back->has_moved) remarks.push_back({"coach.nothing_lost"});
    std::optional<Suggestion> hint = scene.hint;
    if (went_back && went_back->has_moved && went_back->mistake.instead) hint = {*went_back->mistake.instead, true};
    std::ranges::copy(scene.advice.remarks, std::back_inserter(remarks));
    if (hint) {
        panel.hint = ends_of(board, hint->jump);
        remarks.push_back({hint->proven ? "coach.hint" : "coach.unproven_hint", {{"jump", board.name(hint->jump)}}});
    }
    for (const Phrase& remark : remarks) panel.advice += (panel.advice.empty() ? "" : " ") + scene.say(remark);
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

    add_advice(scene, panel);
    panel.keeps = names(board, scene.advice.keeps);
    panel.loses = names(board, scene.advice.loses);
    panel.thinking = scene.advice.thinking;
    if (scene.notice) panel.notice = scene.language().say(*scene.notice);
    panel.offers = offers_of(state, scene.advice);
    panel.status = status_line_of(scene, panel, ending);
    return panel;
}

}  // namespace pegboard
