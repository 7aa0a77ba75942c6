#include "solver/errand.hpp"

#include <algorithm>
#include <random>

#include "rules/challenge.hpp"
#include "solver/solve.hpp"

namespace pegboard {
namespace {

Verdict judge(const Board& board, Query query, Enough enough, const Limits& limits) {
    query.is_enough = [enough](const Verdict& verdict) { return enough.is_in(verdict); };
    return solve(board, query, limits);
}

Finding pick_random_game(const Errand& errand, const Limits& limits) {
    std::vector<Pegs> open;
    for (Hole hole = 0; hole < errand.board.size(); ++hole) open.push_back(start_without(errand.board, hole).pegs);
    std::erase(open, errand.position.pegs);
    std::ranges::shuffle(open, std::mt19937_64(errand.seed));
    const Pegs any = open.front();
    // Every game gets a short look before any gets a long one.
    for (std::size_t width = 1024; !open.empty(); width = std::min(width, SIZE_MAX / 128) * 128) {
        for (auto pegs = open.begin(); pegs != open.end();) {
            const Verdict verdict = judge(errand.board, {.position = {*pegs, std::nullopt}, .max_width = width},
                                          {Enough::Kind::within_reach, 1}, limits);
            if (verdict.best == 1 || verdict.shortage != Shortage::none) return {*pegs, verdict};
            pegs = verdict.winnable() == Known::no ? open.erase(pegs) : pegs + 1;
        }
    }
    return {any, {}};
}

Finding find(const Errand& errand, const Limits& limits) {
    if (errand.kind == Errand::Kind::random) return pick_random_game(errand, limits);
    if (errand.kind == Errand::Kind::verdict)
        return {errand.position.pegs, judge(errand.board, {errand.position, errand.known}, errand.enough, limits)};
    const auto challenge = make_challenge(errand.board, errand.pegs, errand.seed);
    return challenge ? Finding{challenge->pegs, {challenge->solution, 1}} : Finding{};
}

}  // namespace

bool Enough::is_in(const Verdict& verdict) const {
    if (kind == Kind::within_reach) return verdict.best <= pegs || verdict.at_least > pegs;
    return kind == Kind::best ? verdict.proven() : verdict.settled();
}

Finding run_errand(const Errand& errand, const Limits& limits) {
    const auto start = Limits::Clock::now();
    Finding finding = find(errand, limits.within(errand.seconds));
    finding.seconds = std::chrono::duration<double>(Limits::Clock::now() - start).count();
    return finding;
}

}  // namespace pegboard
