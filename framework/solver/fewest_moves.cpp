// Finds the fewest moves by working back from the endings. A jump starts a new move unless the peg that jumped last
// goes on, so for each position it is enough to know the fewest moves to the end and which pegs can begin them:
// beginning with any other peg costs at least the one move that going on would save.
#include "solver/fewest_moves.hpp"

#include "solver/proofs/classes.hpp"
#include "solver/search/beam.hpp"
#include "solver/search/meeting.hpp"

namespace pegboard {
namespace {

using namespace solver;

template <class Key>
struct Rest {
    Key key;
    Key openers;
    std::size_t moves;

    void absorb(const Rest& other) { *this = other; }
};

template <class Key>
class Shortener {
    using Walker = typename Space<Key>::Walker;

public:
    /// `layers` hold only positions from which their last layer can be reached.
    Shortener(const Space<Key>& space, const std::vector<Block<Key>>& layers) : space_(space) {
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
            space.note(*layer);
            const auto rests =
                mapped<Rest<Key>>(space.budget, *layer, [&, walker = Walker(space, {})](const Key& pegs) mutable {
                    return tables_.empty() ? Rest<Key>{pegs, {}, 0} : rest_of(pegs, walker);
                });
            tables_.push_back(table_of(space.budget, rests));
        }
    }

    [[nodiscard]] Line line_from(Key pegs) && {
        Line line;
        Walker walker(space_, {});
        for (tables_.pop_back(); !tables_.empty(); tables_.pop_back()) {
            std::pair<std::size_t, std::size_t> best{SIZE_MAX, 0};
            for_each_way_on(pegs, walker, [&](std::size_t jump, std::size_t moves) {
                const bool goes_on = !line.empty() && line.back().to == space_.board.jumps()[jump].from;
                best = std::min(best, {moves - (goes_on ? 1 : 0), jump});
            });
            line.push_back(space_.board.jumps()[best.second]);
            pegs = pegs ^ space_.mirrors.holes_of(best.second);
        }
        return line;
    }

private:
    /// Visits each jump into the latest table, with the fewest moves to the end that begin with it.
    template <class Visit>
    void for_each_way_on(const Key& pegs, Walker& walker, Visit visit) const {
        for (const JumpIndex jump : walker.jumps_from(pegs)) {
            const auto [next, symmetry] = space_.mirrors.least_and_how(pegs ^ space_.mirrors.holes_of(jump));
            if (const Rest<Key>& rest = tables_.back()[next]; !is_vacant(rest))
                visit(jump, rest.moves + (rest.openers.has((*symmetry)[space_.board.jumps()[jump].to]) ? 0 : 1));
        }
    }

    [[nodiscard]] Rest<Key> rest_of(const Key& pegs, Walker& walker) const {
        Rest<Key> rest{pegs, {}, SIZE_MAX};
        for_each_way_on(pegs, walker, [&](std::size_t jump, std::size_t moves) {
            const Hole from = space_.board.jumps()[jump].from;
            if (moves < rest.moves) rest = {pegs, {}, moves};
            if (moves == rest.moves && !rest.openers.has(from)) rest.openers.flip(from);
        });
        return rest;
    }

    const Space<Key>& space_;
    /// From the last layer back.
    std::vector<Table<Rest<Key>>> tables_;
};

/// Widens a beam until it is complete, so that a search which is cut short has still shortened the line.
template <class Key>
void shorten(const Space<Key>& space, const Position& start, Shortest& shortest) {
    constexpr std::size_t wide_enough_to_meet = 10'000;
    Verdict& verdict = shortest.verdict;
    const auto take = [&](const std::vector<Block<Key>>& layers) {
        Line line = Shortener<Key>(space, layers).line_from(Key::of(start.pegs));
        if (count_moves(line) < count_moves(verdict.line)) verdict.line = std::move(line);
    };
    const bool perfect = verdict.perfect == Known::yes;
    const Pegs ending = after(start, verdict.line).pegs;
    const auto endings =
        perfect ? std::vector{ending} : Classes(space.board).members(start.pegs, verdict.best, Sieve::max_goals);
    Sieve sieve(space.board, space.budget);
    if (endings) sieve.aim(start.pegs, *endings);

    const Scatter<Key> scatter(space.board, perfect ? start.finish : std::nullopt);
    for (std::size_t width = 128; !shortest.proven; width *= 8) {
        if (perfect && width > wide_enough_to_meet) {
            Meeting<Key> meeting = meet(space, Key::of(start.pegs), Key::of(ending));
            for (std::size_t depth = meeting.far_depth; depth-- > 0;)
                meeting.near.push_back(complements(space, meeting.far()[depth]));
            take(meeting.near);
            shortest.proven = true;
            return;
        }
        auto [layers, complete] = search_beam(space, start.pegs, width, scatter, endings ? &sieve : nullptr);
        if (layers.size() > verdict.line.size()) {
            layers.resize(verdict.line.size() + 1);
            layers.back() = filtered(space.budget, layers.back(),
                                     [&](const Key& pegs, std::size_t) { return !perfect || pegs == Key::of(ending); });
            space.trim(layers, complete);
            if (!layers.front().empty()) take(layers);
        }
        shortest.proven = complete;
    }
}

}  // namespace

Shortest solve_in_fewest_moves(const Board& board, const Position& start, const Limits& limits) {
    Shortest shortest{solve(board, {start}, limits)};
    if (!shortest.verdict.settled()) return shortest;
    shortest.verdict.shortage =
        search_space(board, start, limits, [&](const auto& space) { shorten(space, start, shortest); });
    return shortest;
}

}  // namespace pegboard
