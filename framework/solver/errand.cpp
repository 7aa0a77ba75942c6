#include "solver/errand.hpp"

#include <algorithm>
#include <random>

#include "rules/challenge.hpp"
#include "solver/fewest_moves.hpp"
#include "solver/proofs/classes.hpp"
#include "solver/proofs/plain.hpp"
#include "solver/survey.hpp"

namespace pegboard {
namespace {

Verdict judge(const Board& board, Query query, Enough enough, const Limits& limits) {
    query.is_enough = [enough](const Verdict& verdict) { return enough.is_in(verdict); };
    return solve(board, query, limits);
}

Finding find_verdict(const Errand& errand, const Limits& limits) {
    Finding finding{errand.position.pegs, {}, errand.pagodas};
    Query query{.position = errand.position, .known = errand.known, .pagodas = &finding.pagodas};
    finding.verdict = query.known = judge(errand.board, query, errand.enough, limits);
    if (errand.enough.seconds_more > 0 && !query.known.settled() && query.known.shortage == Shortage::none) {
        finding.verdict = solve(errand.board, query, limits.within(errand.enough.seconds_more));
        finding.verdict.shortage = Shortage::none;
    }
    return finding;
}

Finding find_shortest(const Errand& errand, const Limits& limits) {
    Shortest shortest = solve_in_fewest_moves(errand.board, {errand.position, errand.known}, limits);
    if (shortest.verdict.settled()) shortest.verdict.shortage = Shortage::none;  // only the moves are left open
    return {errand.position.pegs, shortest.verdict, {}, shortest.proven()};
}

Finding find_last_holes(const Errand& errand, const Limits& limits) {
    const auto endings = solver::Classes(errand.board).members(errand.position.pegs, 1, SIZE_MAX);
    std::vector<Position> starts;
    for (const Pegs& ending : endings.value_or(std::vector<Pegs>{})) starts.push_back({errand.position.pegs, {ending}});
    Finding finding{after(errand.position, errand.known.line).pegs};
    for (std::size_t i = 0; const Verdict& verdict : solve_all(errand.board, starts, limits))
        if (const Pegs& ending = starts[i++].goal.holes; verdict.perfect == Known::yes) finding.pegs |= ending;
    return finding;
}

Finding find_starts(const Errand& errand, const Limits& limits) {
    std::vector<Position> starts;
    for (Hole hole = 0; hole < errand.board.size(); ++hole) starts.push_back({start_without(errand.board, hole).pegs});
    Finding finding;
    for (Hole hole = 0; const Verdict& verdict : solve_all(errand.board, starts, limits)) {
        finding.pegs[hole] = verdict.winnable() == Known::yes;
        finding.others[hole++] = verdict.winnable() == Known::no;
    }
    return finding;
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
            const Verdict verdict =
                judge(errand.board, {.position = {*pegs}, .max_width = width}, {Enough::Kind::within_reach, 1}, limits);
            if (verdict.best == 1 || verdict.shortage != Shortage::none) return {*pegs, verdict};
            pegs = verdict.winnable() == Known::no ? open.erase(pegs) : pegs + 1;
        }
    }
    return {any, {}};
}

Finding find(const Errand& errand, const Limits& limits) {
    if (errand.kind == Errand::Kind::random) return pick_random_game(errand, limits);
    if (errand.kind == Errand::Kind::verdict) return find_verdict(errand, limits);
    if (errand.kind == Errand::Kind::shortest) return find_shortest(errand, limits);
    if (errand.kind == Errand::Kind::last_holes) return find_last_holes(errand, limits);
    if (errand.kind == Errand::Kind::starts) return find_starts(errand, limits);
    if (errand.kind == Errand::Kind::stranded) return {stranded_pegs(errand.board, errand.position)};
    const auto challenge = make_challenge(errand.board, errand.pegs, errand.seed);
    return challenge ? Finding{challenge->pegs, {challenge->solution, 1}} : Finding{};
}

}  // namespace

bool Enough::is_in(const Verdict& verdict) const {
    if (kind == Kind::within_reach) return verdict.can_leave(pegs) != Known::unknown;
    if (kind == Kind::perfect) return verdict.perfect != Known::unknown;
    return kind == Kind::best ? verdict.proven() : verdict.settled();
}

Finding run_errand(const Errand& errand, const Limits& limits) {
    const auto start = Limits::Clock::now();
    Finding finding = find(errand, limits.within(errand.seconds));
    finding.seconds = std::chrono::duration<double>(Limits::Clock::now() - start).count();
    return finding;
}

}  // namespace pegboard
