// Closes in on the best result from both sides: beams of growing width find lines, and proofs rule out endings.
#include "solver/solve.hpp"

#include "solver/proofs/findings.hpp"
#include "solver/search/beam.hpp"

namespace pegboard {
namespace {

using namespace solver;

/// Narrower beams are over sooner than a linear program is set up.
constexpr std::size_t narrowest_sifted = 500;

/// On the largest boards even a narrow beam takes seconds, and a first line is wanted sooner.
std::size_t first_width(const Board& board) { return board.size() > 128 ? 1 : 16; }

/// On a board that could be searched to the end, a beam that has failed a few times is usually failing because there
/// is no line, and then every width short of a complete search is wasted.
std::size_t wider(std::size_t width, const Board& board) {
    if (board.size() > 64) return width * 4;
    return width * (width == 1024 ? 128 : 8);
}

bool is_enough(const Verdict& verdict, const Query& query) {
    return verdict.settled() || (query.is_enough && query.is_enough(verdict));
}

/// Runs one beam, offers its best line, and tells whether it was a complete search.
template <class Key>
bool sweep(const Space<Key>& space, const Position& start, std::size_t width, Sieve* sieve, Findings& findings) {
    const Beam<Key> beam = search_beam(space, start.pegs, width, Scatter<Key>(space.board, findings.aim()), sieve);
    const Block<Key>& last = beam.layers.back();
    const Key* end =
        std::ranges::find_if(last, [&](const Key& pegs) { return start.finish && pegs.has(*start.finish); });
    findings.offer(
        space.line_to(end == last.end() ? last[0] : *end, std::span(beam.layers).first(beam.layers.size() - 1)));
    return beam.complete;
}

template <class Key>
void close_in(const Space<Key>& space, const Query& query, Findings& findings) {
    const Position& start = query.position;
    const auto is_done = [&] { return is_enough(findings.verdict, query); };
    Sieve sieve(space.board, space.budget);
    Goals goals;
    for (auto width = first_width(space.board); !is_done() && width <= query.max_width;
         width = wider(width, space.board)) {
        while (width >= narrowest_sifted && !is_done()) {
            // 3. List the endings that would improve on the line in hand, and drop those that a pagoda rules out.
            const Goals before = std::exchange(goals, findings.goals(Sieve::max_goals));
            if (goals.endings != before.endings) sieve.aim(start.pegs, goals.endings);
            if (goals.up_to == 0) break;
            // 4. Search for the rest through the sieve. A beam that dropped nothing else has proven that none is left.
            if (sieve.has_goals() && !sweep(space, start, width, &sieve, findings)) break;
            findings.rule_out_up_to(goals.up_to, sieve.has_goals() ? Proof::search : Proof::pagoda);
        }
        // 5. Search without the sieve, which also drops the way to any improvement that has more pegs than its goals.
        const bool sieve_covers_all = goals.up_to > 0 && goals.up_to + 1 >= findings.verdict.best;
        if (!is_done() && !sieve_covers_all && sweep(space, start, width, nullptr, findings))
            findings.rule_out_up_to(space.board.size(), Proof::search);
    }
}

}  // namespace

Verdict solve(const Board& board, const Query& query, const Limits& limits) {
    // 1. Play out any line, and rule out the endings of another class. That is often all that it takes.
    Findings findings(board, query.position, query.known);
    if (is_enough(findings.verdict, query)) return findings.verdict;
    // 2. Merge mirror images, and search with ever wider beams until the answer or a limit is reached.
    findings.verdict.shortage =
        search_space(board, query.position, limits, [&](const auto& space) { close_in(space, query, findings); });
    return findings.verdict;
}

}  // namespace pegboard
