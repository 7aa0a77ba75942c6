// Closes in on the fewest moves from both sides. Each attempt allows some number of moves, and grows a front from the
// start and one from the endings until they meet. If it never had to drop a position and they did not, there is no such
// line.
#include "solver/fewest_moves.hpp"

#include "solver/proofs/classes.hpp"
#include "solver/search/front.hpp"

namespace pegboard {
namespace {

using namespace solver;

/// All that are as good as the end of `verdict`'s line, or none if they are too many to list.
std::vector<Pegs> best_endings(const Board& board, const Position& start, const Verdict& verdict) {
    if (verdict.perfect == Known::yes) return {start.goal.holes};
    return Classes(board).members(start.pegs, verdict.best, Sieve::max_goals).value_or(std::vector<Pegs>{});
}

template <class Key>
class Shortener {
public:
    /// With no `endings`, only the front from the start grows.
    Shortener(const Space<Key>& space, const Position& start, const std::vector<Pegs>& endings, Shortest& shortest)
        : near_(space, Way::forwards, {&start.pegs, 1}, endings, shortest.verdict.best),
          far_(space, Way::backwards, endings, {start.pegs}, start.pegs.count()),
          space_(space),
          shortest_(shortest),
          scatter_(space.board, shortest.verdict.perfect == Known::yes ? start.goal : Goal{}),
          start_(Key::of(start.pegs)),
          has_far_(!endings.empty()) {}

    void close_in() {
        for (std::size_t width = 64; !shortest_.proven(); width = widest_) {
            // 1. Shorten the line in hand for as long as a beam can.
            while (!shortest_.proven() && attempt(moves_in_hand() - 1, width)) {
            }
            // 2. Raise the bound by complete searches, until one has cost more than that beam. The next is as wide.
            for (widest_ = 0; !shortest_.proven() && widest_ < 2 * width;) attempt(shortest_.at_least, SIZE_MAX);
        }
    }

private:
    [[nodiscard]] std::size_t moves_in_hand() const { return count_moves(shortest_.verdict.line); }

    /// Returns whether it has found a line of at most `moves`, or proven that there is none.
    bool attempt(std::size_t moves, std::size_t width) {
        space_.budget.note_bounds({Bounds::Of::moves, shortest_.at_least, moves_in_hand()});
        near_.restart();
        far_.restart();
        for (std::size_t played = 0; played < moves && !near_.edge().empty(); ++played) {
            if (const Block<Key> met = advance(moves); !met.empty()) {
                take_line_through(met[0].with_note(0));
                return true;
            }
            if (has_far_ && far_.edge().empty()) break;
            widest_ = std::max(widest_, near_.edge().size());
            near_.narrow(width, [this](const Key& pegs) { return unpromising(pegs); });
        }
        if (near_.is_complete()) shortest_.at_least = moves + 1;
        return near_.is_complete();
    }

    /// On the side where that is cheaper. Returns where the fronts have met.
    Block<Key> advance(std::size_t moves) {
        if (has_far_ && far_.next_size() < near_.next_size() && far_.can_advance())
            return far_.advance(moves, near_.edge());
        if (has_far_) return near_.advance(moves, far_.edge());
        static_cast<void>(near_.advance(moves, {}));
        return filtered(space_.budget, near_.edge(),
                        [best = static_cast<int>(shortest_.verdict.best)](const Key& pegs, std::size_t /*index*/) {
                            return pegs.count() == best;
                        });
    }

    [[nodiscard]] float unpromising(const Key& pegs) const {
        return 0.01F * scatter_(pegs) + 0.1F * static_cast<float>(pegs.count()) - near_.bound.slack_of(pegs);
    }

    /// The fronts know only least images, so the line is found by playing to each in turn.
    void take_line_through(const Key& middle) {
        std::vector<Key> path = near_.path_from(middle);
        std::ranges::reverse(path);
        if (has_far_) std::ranges::copy(far_.path_from(middle), std::back_inserter(path));
        Mover<Key> mover(space_, Way::forwards, shortest_.verdict.best);
        Line line;
        for (Key pegs = start_; const Key& next : path) {
            mover.for_each(Key(pegs), [&](const auto& move) {
                if (space_.mirrors.least(pegs) == next || !(space_.mirrors.least(move.pegs) == next)) return;
                for (const JumpIndex jump : move.jumps) line.push_back(space_.board.jumps()[jump]);
                pegs = move.pegs;
            });
        }
        space_.budget.check();  // or the moves may not all have been listed
        shortest_.verdict.line = std::move(line);
    }

    Front<Key> near_, far_;
    const Space<Key>& space_;
    Shortest& shortest_;
    Scatter<Key> scatter_;
    Key start_;
    bool has_far_;
    /// The most positions that a layer has had of late.
    std::size_t widest_ = 0;
};

}  // namespace

Shortest solve_in_fewest_moves(const Board& board, const Query& query, const Limits& limits) {
    Shortest shortest{solve(board, query, limits)};
    Verdict& verdict = shortest.verdict;
    if (!verdict.settled() || verdict.misses_figure()) return shortest;
    shortest.at_least = std::min<std::size_t>(verdict.line.size(), 1);
    shortest.is_of_best = true;
    if (!shortest.proven())
        verdict.shortage = search_space(board, query.position, limits, [&](const auto& space) {
            Shortener(space, query.position, best_endings(board, query.position, verdict), shortest).close_in();
        });
    return shortest;
}

}  // namespace pegboard
