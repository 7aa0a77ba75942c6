#include <algorithm>

#include "engine/scene.hpp"
#include "messages/wording.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

/// The state, with what the coach has since found out about its start.
State as_studied(const Scene& scene) {
    State state = scene.state;
    state.start = scene.advice.start.verdict;
    if (kind_of(state.play.deal.id) != Deal::Kind::challenge) state.par = scene.advice.start.par;
    return state;
}

/// Whether this is the first sight that someone who has never finished a game has of it.
bool is_introduction(const Scene& scene) {
    const Play& play = scene.state.play;
    return scene.records.player == RecordsChanged::Player::newcomer && !play.has_jumps() && !scene.state.showing;
}

std::string offer_after_ending(const State& state) {
    const bool has_slipped =
        state.play.status() == Status::stuck && !state.is_at_best() && !state.start.misses_figure();
    if (has_slipped && !state.play.game.played().empty()) return "winnable";
    return !state.in_pack ? "new" : is_daily(state.play.deal.id) ? "puzzles" : "next";
}

std::vector<std::string> offers_of(const Scene& scene, const State& state) {
    // A deal that was a slip may be noticed only a jump or two later.
    constexpr std::size_t jumps_to_notice = 2;
    if (state.play.status() != Status::playing) return {offer_after_ending(state)};
    if (scene.advice.lost) return {"winnable"};
    const bool may_be_a_slip = state.can_reopen && !state.showing && state.play.game.played().size() <= jumps_to_notice;
    if (may_be_a_slip && state.has_set_aside) return {"reopen"};
    if (state.in_pack) return {};
    const bool has_room = !scene.hint && scene.advice.remarks.empty() && !state.showing;
    if (has_room && is_introduction(scene) && kind_of(state.play.deal.id) == Deal::Kind::classic) return {"learn"};
    const bool is_back = scene.records.player == RecordsChanged::Player::regular && state.turn == 1;
    if (has_room && is_back && !scene.records.daily.has_solved({daily_on(state.today), {}})) return {"daily"};
    return may_be_a_slip ? std::vector<std::string>{"reopen"} : std::vector<std::string>{};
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
    StatusLine line{.text = scene.notice ? panel.notice : panel.message,
                    .is_warning = scene.notice.has_value(),
                    .aside = panel.advice};
    if (panel.waiting) line.aside += (line.aside.empty() ? "" : " ") + scene.say({"ui.thinking"});
    if (ending.empty()) return line;
    line.tone = is_lost ? "bad" : "good";
    line.icon = is_lost ? "stuck" : ending == "best" ? "won" : ending;
    return line;
}

std::string score_of(const Scene& scene, const State& state) {
    const Game& game = state.play.game;
    std::vector parts{scene.say({"menu.pegs", {{"count", game.position().pegs.count()}}}),
                      scene.say({"menu.moves", {{"count", count_moves(game.played())}}})};
    if (state.par) parts.push_back(scene.say(name_of(*state.par)));
    return joined(parts, " · ");
}

/// A pack's puzzle keeps its words in view while it is played, since they may be a lesson.
std::string description_in(const Scene& scene) {
    const State& state = scene.state;
    const Puzzle* puzzle =
        state.in_pack ? &state.in_pack->entry().puzzle : state.play.variant->puzzle(state.play.deal.id);
    const bool is_wanted =
        state.in_pack ? state.play.status() == Status::playing : state.play.game.played().empty() && !state.selected;
    if (puzzle == nullptr || !puzzle->description || !is_wanted || state.showing) return "";
    return puzzle->description->in(scene.language().code());
}

std::string message_of(const Scene& scene, const State& state) {
    const Play& play = state.play;
    const Goal& goal = play.deal.start.goal;
    const bool is_first_look = play.game.played().empty() && !state.selected && !state.showing;
    const bool is_prompt_idle = play.status() == Status::playing && (!state.selected || !state.choices().empty()) &&
                                state.start.winnable() != Known::no;
    std::vector<std::string> sentences{description_in(scene)};
    if (is_introduction(scene) && is_first_look && is_prompt_idle && sentences[0].empty() && !goal.is_figure())
        sentences.push_back(scene.say({"game.goal"}));
    if (!state.in_pack || !is_prompt_idle || sentences[0].empty()) sentences.push_back(scene.say(situation_of(state)));
    if (is_first_look && scene.advice.start.last_holes) sentences.push_back(scene.say({"game.last_holes"}));
    if (const auto days = scene.records.daily.days_in_a_row(state.today);
        days > 0 && is_daily(play.deal.id) && is_at_goal(play.game.position()))
        sentences.push_back(scene.say({"record.days_in_a_row", {{"count", days}}}) + '.');
    else if (scene.records.best_turn == state.turn && (!state.in_pack || is_at_goal(play.game.position())))
        sentences.push_back(scene.say({play.aided ? "record.new_best_aided" : "record.new_best"}));
    std::erase(sentences, "");
    return joined(sentences, " ");
}

/// All but the coach's.
void add_marks(const Scene& scene, const State& state, Panel& panel) {
    const Board& board = state.play.board();
    const Game& game = state.play.game;
    const Position position = game.position();
    const auto named = [&](const Pegs& holes) { return names(board, holes_in(holes)); };
    if (position.goal.is_figure()) panel.figure = named(position.goal.holes);
    else if (state.start.perfect != Known::no) panel.finish = named(position.goal.holes);
    panel.last_holes = named(scene.advice.start.last_holes.value_or(Pegs{}));
    if (!game.played().empty()) panel.last_jump = ends_of(board, game.played().back());
    if (state.in_pack) panel.to_clear = named(state.in_pack->entry().to_clear & position.pegs);

    Pegs movable;
    for (const Jump jump : legal_jumps(board, position)) movable.set(jump.from);
    if (is_introduction(scene) && !state.selected && panel.to_clear.empty()) panel.movable = named(movable);
    Pegs spoken_of = holes_named_in(board, description_in(scene));
    if (scene.notice) spoken_of |= holes_named_in(board, scene.notice->phrase);
    panel.named = named(spoken_of);
    panel.labels = scene.preferences.labels || scene.is_editing;
}

Timeline timeline_of(const Play& play) {
    const std::size_t pegs = play.deal.start.pegs.count();
    return {names(play.board(), play.game.line()), play.game.played().size(),
            pegs - std::min(pegs, play.deal.start.goal.pegs())};
}

}  // namespace

Panel panel_of(const Scene& scene) {
    const State state = as_studied(scene);
    const std::string ending = ending_in(state);
    Panel panel;
    panel.controls = controls_of(scene);
    panel.score = score_of(scene, state);
    panel.message = message_of(scene, state);
    if (!ending.empty()) panel.title = scene.say({"ending." + ending});
    panel.line = timeline_of(state.play);
    add_marks(scene, state, panel);
    add_advice(scene, panel);
    panel.waiting = scene.has_waited;
    panel.thinking = scene.advice.thinking;
    if (scene.notice) panel.notice = scene.language().say(*scene.notice);
    panel.offers = offers_of(scene, state);
    panel.status = status_line_of(scene, panel, ending);
    panel.status.is_lesson = !description_in(scene).empty() || !panel.movable.empty();
    return panel;
}

}  // namespace pegboard
