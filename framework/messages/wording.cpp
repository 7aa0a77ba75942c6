#include "messages/wording.hpp"

#include <array>

#include "text/words.hpp"

namespace pegboard {
namespace {

std::string key_for(Proof proof) {
    constexpr std::array keys{"", "proof.classes", "proof.pagoda", "proof.search"};
    return keys.at(static_cast<std::size_t>(proof));
}

Phrase prompt_or_score(const State& state) {
    const Play& play = state.play;
    const bool is_figure = play.deal.start.goal.is_figure();
    const Phrase::Blank moves{"count", count_moves(play.game.played())};
    switch (play.status()) {
        case Status::playing:
            break;
        case Status::stuck:
            return {is_figure ? "game.not_the_figure" : "game.pegs_left",
                    {{"count", play.game.position().pegs.count()}}};
        case Status::won:
            return {"game.one_peg", {moves}};
        case Status::perfect:
            return {is_figure ? "game.figure_made" : "game.on_the_finish", {moves}};
    }
    if (state.showing) return {"game.showing"};
    if (!state.selected) return {is_figure ? "game.make_the_figure" : "game.choose_peg"};
    return {state.choices().empty() ? "game.peg_cannot_jump" : "game.choose_hole",
            {{"hole", play.board().name(*state.selected)}}};
}

Phrase against(const Par& par, std::size_t moves) {
    const char* const how = moves == par.moves ? "at" : moves > par.moves ? "over" : "under";
    return {std::string(par.proven ? "par.proven." : "par.known.") + how,
            {{"count", std::max(moves, par.moves) - std::min(moves, par.moves)}, {"par", par.moves}}};
}

}  // namespace

std::optional<Phrase> ending_of(Status status) {
    if (status == Status::playing) return std::nullopt;
    return Phrase{"ending." + std::string(name(status))};
}

Phrase situation_of(const State& state) {
    const Verdict& start = state.start;
    Phrase phrase = prompt_or_score(state);
    if (start.winnable() == Known::no) {
        const bool has_best = start.proven() && !start.of_figure;
        const char* const key = state.is_at_best() ? "game.best_reached" : "game.best_possible";
        phrase = phrase.then({has_best ? key : "game.start_lost", {{"count", start.best}}});
    }
    if (state.par && state.is_at_best()) return phrase.then(against(*state.par, count_moves(state.play.game.played())));
    if (state.par && state.play.status() == Status::won && start.perfect == Known::yes)
        return phrase.then({"par.for_the_finish", {{"par", state.par->moves}}});
    return phrase;
}

Phrase instructions_for(const Sheet& sheet) {
    constexpr std::array keys{"editor.holes", "editor.pegs", "editor.finish", "editor.figure"};
    return {keys.at(static_cast<std::size_t>(sheet.draft.tool))};
}

Pegs holes_named_in(const Board& board, std::string_view text) {
    Pegs holes;
    for (const std::string& word : split(text, " \n,.:;!?()-"))
        if (const auto hole = board.hole_named(word)) holes.set(*hole);
    return holes;
}

Pegs holes_named_in(const Board& board, const Phrase& phrase) {
    Pegs holes;
    for (const auto& [name, value] : phrase.blanks)
        if (name != "file") holes |= holes_named_in(board, value);
    return holes;
}

Phrase name_of(const Par& par) { return {par.proven ? "par.proven.name" : "par.known.name", {{"par", par.moves}}}; }

Phrase prospects_of(const Verdict& verdict) {
    if (verdict.of_figure) {
        constexpr std::array keys{"verdict.figure.unknown", "verdict.figure.lost", "verdict.figure.possible"};
        return {keys.at(static_cast<std::size_t>(verdict.perfect))};
    }
    if (verdict.perfect == Known::yes) return {"verdict.perfect"};
    if (verdict.best == 1) return {verdict.why_not_perfect == Proof::none ? "verdict.winnable" : "verdict.not_perfect"};
    const Phrase best{verdict.proven() ? "verdict.best" : "verdict.best_found", {{"count", verdict.best}}};
    return Phrase{verdict.at_least > 1 ? "verdict.lost" : "verdict.unknown"}.then(best);
}

Phrase reason_for(const Verdict& verdict) {
    Phrase phrase = prospects_of(verdict);
    if (verdict.at_least > 1)
        phrase = phrase.then({key_for(verdict.why_no_fewer) + ".fewer", {{"pegs", verdict.at_least}}});
    else if (verdict.why_not_perfect != Proof::none)
        phrase = phrase.then({key_for(verdict.why_not_perfect) + (verdict.of_figure ? ".figure" : ".finish")});
    return verdict.shortage == Shortage::none ? phrase : phrase.then(phrase_for(verdict.shortage));
}

Phrase phrase_for(Shortage shortage) {
    constexpr std::array keys{"", "shortage.time", "shortage.memory", "shortage.cancelled"};
    return {keys.at(static_cast<std::size_t>(shortage))};
}

}  // namespace pegboard
