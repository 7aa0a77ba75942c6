#include "messages/wording.hpp"

#include <array>

namespace pegboard {
namespace {

std::string key_for(Proof proof) {
    constexpr std::array keys{"", "proof.classes", "proof.pagoda", "proof.search"};
    return keys.at(static_cast<std::size_t>(proof));
}

Phrase prompt_or_score(const State& state) {
    const Play& play = state.play;
    switch (play.status()) {
        case Status::playing:
            break;
        case Status::stuck:
            return {"game.pegs_left", {{"count", play.game.position().pegs.count()}}};
        case Status::won:
            return {"game.one_peg", {{"count", count_moves(play.game.played())}}};
        case Status::perfect:
            return {"game.on_the_finish", {{"count", count_moves(play.game.played())}}};
    }
    if (state.showing) return {"game.showing"};
    if (!state.selected) return {"game.choose_peg"};
    return {state.choices().empty() ? "game.peg_cannot_jump" : "game.choose_hole",
            {{"hole", play.board().name(*state.selected)}}};
}

}  // namespace

std::optional<Phrase> ending_of(Status status) {
    if (status == Status::playing) return std::nullopt;
    return Phrase{"ending." + std::string(name(status))};
}

Phrase situation_of(const State& state) {
    const Phrase phrase = prompt_or_score(state);
    const std::size_t best = state.start_best.value_or(1);
    return best > 1 ? phrase.then(best_possible(state.play, best)) : phrase;
}

Phrase best_possible(const Play& play, std::size_t best) {
    return {play.game.position().pegs.count() == best ? "game.best_reached" : "game.best_possible", {{"count", best}}};
}

Phrase prospects_of(const Verdict& verdict) {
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
        phrase = phrase.then({key_for(verdict.why_not_perfect) + ".finish"});
    return verdict.shortage == Shortage::none ? phrase : phrase.then(phrase_for(verdict.shortage));
}

Phrase phrase_for(Shortage shortage) {
    constexpr std::array keys{"", "shortage.time", "shortage.memory", "shortage.cancelled"};
    return {keys.at(static_cast<std::size_t>(shortage))};
}

}  // namespace pegboard
