#include "engine/dealer.hpp"

#include <algorithm>
#include <utility>

#include "solver/solve.hpp"
#include "text/unicode.hpp"

namespace pegboard {
namespace {

/// The empty hole of a numbered game, and whether that game is known to be winnable.
std::pair<Hole, bool> pick_random_game(const Board& board, const Pegs& in_play, const Limits& limits,
                                       std::mt19937 chance) {
    std::vector<Hole> open = holes_in(all_holes(board));
    std::ranges::shuffle(open, chance);
    std::erase_if(open, [&](Hole hole) { return start_without(board, hole).pegs == in_play; });
    const Hole any = open.front();
    const auto is_enough = [](const Verdict& verdict) { return verdict.winnable() != Known::unknown; };
    // Every game gets a short look before any gets a long one.
    for (std::size_t width = 1024; !open.empty(); width = std::min(width, SIZE_MAX / 128) * 128) {
        for (auto hole = open.begin(); hole != open.end();) {
            const Position start{start_without(board, *hole).pegs, std::nullopt};
            const Verdict verdict = solve(board, {start, {}, is_enough, width}, limits);
            if (verdict.best == 1 || verdict.shortage != Shortage::none) return {*hole, verdict.best == 1};
            hole = verdict.winnable() == Known::no ? open.erase(hole) : hole + 1;
        }
    }
    return {any, false};
}

struct Search {
    Dealt dealt;
    bool may_be_lost = false;
};

Search search_for(const DealWanted& wanted, const Limits& limits, const std::mt19937& chance) try {
    const VariantPtr& variant = wanted.variant;
    if (limits.stop.stop_requested()) throw Problem({"rejected.overtaken"});
    if (folded(wanted.game) != random_game) return {{Play(variant, deal(*variant, wanted.game))}};
    const auto [hole, is_winnable] = pick_random_game(variant->board, wanted.in_play, limits, chance);
    return {{Play(variant, deal(*variant, std::to_string(hole + 1)))}, !is_winnable};
} catch (const Problem& problem) {
    return {{problem}};
}

}  // namespace

void Dealer::on(const DealWanted& wanted) {
    std::exchange(search_, {}).request_stop();
    limits_.stop = search_.get_token();
    const auto search = [wanted, limits = limits_, seconds = seconds_, chance = std::mt19937(chance_())] {
        return search_for(wanted, limits.within(seconds), chance);
    };
    worker_.run(search, [this, stop = limits_.stop](const std::optional<Search>& found) {
        if (stop.stop_requested()) return;
        bus_.post(found ? found->dealt : Dealt{Problem({"rejected.no_memory"})});
        if (found && found->may_be_lost) bus_.post(Notice{Problem({"coach.no_winnable_game"})});
    });
}

void Dealer::on(const State& state) {
    if (std::exchange(turn_, state.turn) != state.turn) search_.request_stop();
}

}  // namespace pegboard
