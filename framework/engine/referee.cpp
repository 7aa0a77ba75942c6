#include "engine/referee.hpp"

#include <algorithm>
#include <utility>

#include "catalog/pars.hpp"
#include "notation/code.hpp"
#include "notation/pasted.hpp"
#include "solver/solve.hpp"
#include "text/unicode.hpp"

namespace pegboard {
namespace {

using Topic = Question::Topic;
using Why = GameWanted::Why;

/// What a few milliseconds of work show. That lets the very first state of a game say that it cannot be won. Anything
/// harder is left to the coach.
Verdict at_a_glance(const Board& board, const Deal& deal, const std::optional<Par>& par) {
    const Line& known = par && !par->line.empty() ? par->line : deal.solution;
    // A large board gets no search, and only what the line in hand and the classes show.
    const auto is_enough = [&](const Verdict& /*so_far*/) { return board.size() > 64; };
    return solve(board, {deal.start, {known}, is_enough, 128}, {.memory = 16 << 20, .threads = 1});
}

/// A game cannot be kept unless it has a hole to jump into.
Deal playable(const Board& board, const Deal& dealt, const Reset& reset) {
    Deal deal = altered(board, dealt, reset.alteration, reset.game || reset.puzzle);
    if (deal.start.pegs == all_holes(board) || deal.start.goal.holes == all_holes(board))
        throw Problem({"rejected.no_empty_hole"});
    return deal;
}

/// By its id, where it is given as Game # shows it.
std::string game_in(const Reset& reset, const Variant& variant) {
    std::string game = reset.game.value_or(classic_game);
    const auto numbered = game_numbered(variant.board, game);
    if (reset.is_number && !numbered) throw Problem({"rejected.game_out_of_range", {{"last", variant.board.size()}}});
    return numbered && (reset.is_number || variant.puzzle(game) == nullptr) ? *numbered : game;
}

/// What a command means while the editor is open.
Command in_the_editor(const Command& command) {
    if (const auto* select = std::get_if<Select>(&command)) return Edit{Edit::Action::tap, select->hole.value_or("")};
    if (std::holds_alternative<Undo>(command)) return Edit{Edit::Action::undo};
    if (std::holds_alternative<Redo>(command)) return Edit{Edit::Action::redo};
    const bool is_play = std::holds_alternative<MakeJump>(command) || std::holds_alternative<GoTo>(command) ||
                         std::holds_alternative<Hint>(command) || std::holds_alternative<ShowSolution>(command);
    if (is_play) throw Problem({"rejected.editing"});
    return command;
}

/// Whether it is no business of the game's, and so lets Show solution go on.
bool is_aside(const Command& command) {
    return std::holds_alternative<Set>(command) || std::holds_alternative<ShowState>(command) ||
           std::holds_alternative<Browse>(command) || std::holds_alternative<Garbled>(command);
}

}  // namespace

void Referee::begin_with(const Reset& reset, const VariantPtr& edition, const Play& left) {
    state_.edition = edition;
    state_.play = left;
    obey(reset, {});
}

void Referee::on(const Request& request) {
    const std::size_t revision = state_.revision;
    const bool was_stopped = !is_aside(request.command) && std::exchange(state_.showing, false);
    try {
        std::visit([&](const auto& command) { obey(command, request.sender); },
                   state_.sheet ? in_the_editor(request.command) : request.command);
    } catch (const Problem& problem) {
        const bool is_in_a_file = !problem.place.file.empty();
        if (is_in_a_file) bus_.post(Notice{problem});
        bus_.post(Rejected{is_in_a_file ? Phrase{"rejected.bad_pack"} : problem.phrase, request.sender});
    } catch (const std::bad_alloc&) {
        bus_.post(Rejected{{"rejected.no_memory"}, request.sender});
    }
    if (was_stopped && state_.revision == revision) announce();
}

void Referee::obey(const Select& select, const Sender& sender) {
    const auto hole = select.hole ? std::optional(hole_called(state_.play.board(), *select.hole)) : std::nullopt;
    for (const Jump jump : state_.choices())
        if (jump.to == hole) return jump_by_hand(jump, sender);
    state_.selected = hole && hole != state_.selected && state_.play.game.position().pegs[*hole] ? hole : std::nullopt;
    announce(sender);
}

void Referee::obey(const MakeJump& jump, const Sender& sender) {
    const Board& board = state_.play.board();
    const Hole from = hole_called(board, jump.from);
    const Jump legal = legal_jump(board, state_.play.game.position().pegs, from, hole_called(board, jump.to));
    if (state_.play.status() != Status::playing) throw Problem({"rejected.game_over"});
    jump_by_hand(legal, sender);
}

void Referee::obey(Undo undo, const Sender& sender) {
    if (undo.to != Undo::To::previous)
        return ask(undo.to == Undo::To::perfect ? Topic::way_back_to_perfect : Topic::way_back, sender);
    if (state_.play.game.played().empty()) throw Problem({"rejected.nothing_to_undo"});
    go_to(state_.play.game.played().size() - 1);
    announce(sender);
}

void Referee::obey(Redo /*redo*/, const Sender& sender) {
    const Game& game = state_.play.game;
    if (game.undone().empty()) throw Problem({"rejected.nothing_to_redo"});
    go_to(game.played().size() + 1);
    announce(sender, game.played().back());
}

void Referee::obey(GoTo go, const Sender& sender) {
    const std::size_t last = state_.play.game.line().size();
    if (go.jumps > last) throw Problem({"rejected.jumps_out_of_range", {{"last", last}}});
    go_to(go.jumps);
    announce(sender);
}

void Referee::obey(const Browse& browse, const Sender& sender) {
    Warnings problems;
    if (!browse.pack) bus_.post(Browsed{packs_.all(problems), nullptr});
    else if (const PackPtr pack = packs_.called(*browse.pack)) bus_.post(Browsed{{pack}, pack});
    for (const Problem& problem : problems) bus_.post(Notice{problem});
    obey(ShowState{}, sender);
}

void Referee::obey(const Reset& reset, const Sender& sender) {
    if (reset.code) return bus_.post(Delivery{{.games = {read_code(platform_.folders, *reset.code)}}, sender});
    if (reset.puzzle && (reset.board || reset.game)) throw Problem({"rejected.puzzle_alone"});
    if (reset.puzzle) return deal(puzzle_called(*reset.puzzle), {reset, sender});
    const Play& play = state_.play;
    const VariantPtr variant = reset.board ? catalog_->at(*reset.board) : state_.edition;
    const bool is_here = variant == state_.edition;
    const std::string game = game_in(reset, *variant);
    if (!reset.alteration.any()) {
        if (!reset.board && !reset.game) {
            go_to(0);
            return announce(sender);
        }
        if (!reset.game && variant != play.variant) return bus_.post(GameWanted{Why::resume, Play(variant), sender});
        if (!reset.afresh && is_here && (!reset.game || play.is_as_asked(variant, game))) return announce(sender);
    }
    if (folded(game) == new_game) deal_next(variant, {reset, sender});
    else if (is_of_a_pack(*variant, game)) deal(puzzle_called(game), {reset, sender});
    else deal(variant, game, {reset, sender});
}

void Referee::obey(const Paste& paste, const Sender& sender) {
    if (const auto code = code_among(paste.text)) return obey(Reset{.code = code}, sender);
    const auto [play, solution] = with_solution(state_.play, paste.text);
    bus_.post(GameWanted{Why::deal, play, sender});
    if (solution.has_mirror_image || !solution.skipped_lines.empty() || !solution.lines_with_remarks.empty())
        bus_.post(Notice{Problem(account_of(solution))});
}

void Referee::obey(const Edit& edit, const Sender& sender) { bus_.post(EditWanted{edit, sender}); }

void Referee::on(const Edited& edited) {
    // A new turn ends the searches for the game, whose answers would come to a board that is not in view.
    if (edited.sheet && !state_.sheet) go_to(state_.play.game.played().size());
    state_.sheet = edited.sheet;
    announce(edited.sender);
}

void Referee::obey(Reopen /*reopen*/, const Sender& sender) {
    if (!state_.can_reopen) throw Problem({"rejected.nothing_to_reopen"});
    bus_.post(GameWanted{Why::reopen, {}, sender});
}

void Referee::obey(Hint /*hint*/, const Sender& sender) {
    if (state_.play.status() != Status::playing) throw Problem({"rejected.game_over"});
    ask(Topic::hint, sender);
}

void Referee::obey(ShowSolution /*show*/, const Sender& sender) {
    if (state_.play.status() != Status::playing) throw Problem({"rejected.game_over"});
    note_help();
    state_.selected.reset();
    state_.showing = true;
    announce(sender);
    bus_.post(Question{Topic::first_of_solution, state_.turn});
}

void Referee::obey(ShowState /*show*/, const Sender& sender) {
    state_.answers = sender;
    state_.today = platform_.today();
    bus_.post(Recap{state_});
}

void Referee::obey(const Set& set, const Sender& sender) { bus_.post(PreferenceWanted{set, sender}); }

void Referee::obey(Quit /*quit*/, const Sender& /*sender*/) {
    has_quit_ = true;
    bus_.post(Quitting{});
}

void Referee::deal(const VariantPtr& variant, const std::string& game, const Order& order) {
    const std::string named = seeded(game, chance_());
    const auto dealt = deal_at_once(*variant, named);
    // The holes are checked now, even for a game that is still to be found.
    const Deal deal = playable(variant->board, dealt.value_or(Deal{"", variant->classic}), order.reset);
    if (dealt) return bus_.post(GameWanted{Why::deal, {variant, deal}, order.sender});
    if (const auto earlier = std::exchange(awaits_dealer_, order))
        bus_.post(Rejected{{"rejected.overtaken"}, earlier->sender});
    bus_.post(DealWanted{variant, named, variant == state_.edition ? state_.play.deal.start.pegs : Pegs{}});
}

void Referee::deal(const InPack& place, const Order& order) {
    const VariantPtr& variant = place.entry().variant;
    const Play play(variant, playable(variant->board, place.deal(), order.reset));
    bus_.post(GameWanted{order.reset.afresh ? Why::deal : Why::pursue, play, order.sender});
    for (const Problem& warning : place.pack->warnings) bus_.post(Notice{warning});
}

void Referee::deal_next(const VariantPtr& variant, const Order& order) {
    const Play& play = state_.play;
    const bool is_here = variant == state_.edition;
    if (is_here && state_.in_pack)
        return deal(is_daily(play.deal.id) ? puzzle_called(daily_pack) : packs_.after(*state_.in_pack), order);
    if (variant != play.variant || kind_of(play.deal.id) != Deal::Kind::custom)
        return deal(variant, game_after(*variant, is_here ? play.deal.id : classic_game), order);
    bus_.post(GameWanted{Why::deal, {variant, playable(variant->board, play.deal, order.reset)}, order.sender});
}

InPack Referee::puzzle_called(const std::string& name) {
    return packs_.puzzle(folded(name) == daily_pack ? daily_on(platform_.today()) : name);
}

std::optional<InPack> Referee::place_of(const Play& play) try {
    if (!is_of_a_pack(*play.variant, play.deal.id)) return std::nullopt;
    const InPack place = packs_.puzzle(play.deal.id);
    const bool is_same = place.entry().variant->board == play.board() && place.entry().puzzle.start == play.deal.start;
    return is_same ? std::optional(place) : std::nullopt;
} catch (const Problem&) {
    return std::nullopt;
}

void Referee::on(const Dealt& dealt) {
    const auto [reset, sender] = *std::exchange(awaits_dealer_, std::nullopt);
    if (const auto* play = std::get_if<Play>(&dealt.outcome))
        return bus_.post(GameWanted{Why::deal, {play->variant, playable(play->board(), play->deal, reset)}, sender});
    if (!has_begun()) throw Problem(std::get<Problem>(dealt.outcome));
    bus_.post(Rejected{std::get<Problem>(dealt.outcome).phrase, sender});
}

void Referee::on(const GameFound& found) {
    Play play = found.play;
    const VariantPtr listed = catalog_->find(play.variant->id);
    state_.edition = listed ? listed : play.variant;
    if (state_.edition->has_geometry_of(*play.variant)) play.variant = state_.edition;
    state_.play = std::move(play);
    state_.can_reopen = found.replaced.has_value();
    state_.has_set_aside = found.replaced && found.replaced->is_under_way();
    state_.in_pack = place_of(state_.play);
    state_.par = state_.in_pack ? state_.in_pack->entry().par : std::nullopt;
    if (!state_.par) state_.par = par_of(*state_.play.variant, state_.play.deal.start);
    state_.start = at_a_glance(state_.play.board(), state_.play.deal, state_.par);
    state_.showing = false;
    go_to(state_.play.game.played().size());
    announce(found.sender);
}

void Referee::on(const BoardsChanged& changed) {
    catalog_ = changed.catalog;
    const VariantPtr edition = has_begun() ? catalog_->find(state_.edition->id) : nullptr;
    if (edition && edition != state_.edition) bus_.post(GameWanted{Why::edit, state_.play.carried_to(edition)});
}

void Referee::on(const Preferences& preferences) {
    is_coached_ = preferences.coach;
    if (!preferences.asked) return;
    if (is_coached_ && state_.play.status() == Status::playing) note_help();
    announce(preferences.asked->sender);
}

void Referee::ask(Topic topic, const Sender& sender) {
    await_coach_.push_back(sender);
    bus_.post(Question{topic, state_.turn, sender});
}

void Referee::on(const Answer& answer) {
    const auto& [topic, turn, sender] = answer.question;
    const auto* suggestion = std::get_if<Suggestion>(&answer.found);
    const auto* mistake = std::get_if<Mistake>(&answer.found);
    if (turn != state_.turn) return;
    if (topic == Topic::first_of_solution || topic == Topic::next_of_solution) return demonstrate(suggestion);
    await_coach_.pop_front();
    if (suggestion == nullptr && mistake == nullptr) return bus_.post(Rejected{{"rejected.no_memory"}, sender});
    note_help();
    if (suggestion != nullptr) return bus_.post(Hinted{*suggestion, sender});
    const bool goes_back = mistake->jumps_kept < state_.play.game.played().size();
    if (goes_back) go_to(mistake->jumps_kept);
    announce(sender);
    bus_.post(WentBack{*mistake, goes_back});
}

void Referee::demonstrate(const Suggestion* next) {
    if (!std::exchange(state_.showing, false)) return;
    if (next == nullptr) return announce();
    Play& play = state_.play;
    play.game.play(next->jump);
    state_.showing = play.status() == Status::playing;
    play.shown = !state_.showing;
    go_to(play.game.played().size());
    announce({}, next->jump);
    if (state_.showing) bus_.post(Question{Topic::next_of_solution, state_.turn});
}

void Referee::jump_by_hand(Jump jump, const Sender& sender) {
    state_.play.game.play(jump);
    state_.play.shown = false;
    go_to(state_.play.game.played().size());
    announce(sender, jump);
}

// No state is announced for this alone: a script that asks for a hint at each state would ask twice.
void Referee::note_help() {
    if (!std::exchange(state_.play.aided, true)) bus_.post(Played{state_.play, state_.turn});
}

void Referee::go_to(std::size_t jumps) {
    if (awaits_dealer_) await_coach_.push_back(std::exchange(awaits_dealer_, std::nullopt)->sender);
    for (const Sender& sender : std::exchange(await_coach_, {})) bus_.post(Rejected{{"rejected.overtaken"}, sender});
    Play& play = state_.play;
    play.game.go_to(jumps);
    play.aided = play.aided || (is_coached_ && play.status() == Status::playing);
    state_.selected.reset();
    state_.sheet.reset();
    ++state_.turn;
}

void Referee::announce(const Sender& answers, std::optional<Jump> last_jump) {
    ++state_.revision;
    state_.today = platform_.today();
    state_.answers = answers;
    state_.last_jump = last_jump;
    bus_.post(state_);
    if (std::exchange(kept_turn_, state_.turn) != state_.turn) bus_.post(Played{state_.play, state_.turn});
}

}  // namespace pegboard
