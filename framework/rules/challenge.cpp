#include "rules/challenge.hpp"

#include <algorithm>
#include <random>
#include <unordered_set>

#include "rules/drawing.hpp"

namespace pegboard {
namespace {

/// How many jumps one attempt may examine.
constexpr std::size_t max_effort = 30'000'000;
constexpr std::size_t max_width = 4096;

struct Grown {
    Pegs pegs;
    std::size_t parent = 0;
    Jump jump;
    /// The pairs of touching holes of which just one has a peg. A position with few leaves its empty holes usable.
    std::int64_t raggedness = 0;
};

/// Plays backwards from one peg, so that whatever it reaches can be won.
class Grower {
public:
    Grower(const Board& board, std::uint64_t seed) : board_(board), touching_(board.size()), random_(seed) {
        for (const auto& [a, b] : touching_pairs(board)) {
            touching_[a].push_back(b);
            touching_[b].push_back(a);
        }
    }

    std::optional<Challenge> grow(std::size_t pegs, std::size_t width) {
        std::vector<Grown> singles(board_.size());
        for (Hole hole = 0; hole < board_.size(); ++hole) flip(singles[hole], hole);
        std::vector<std::vector<Grown>> layers{best_of(singles, width)};
        while (layers.size() < pegs && !layers.back().empty()) layers.push_back(best_of(grown(layers.back()), width));
        if (layers.back().empty()) return std::nullopt;

        Challenge challenge{layers.back().front().pegs, {}};
        for (std::size_t index = 0; layers.size() > 1; layers.pop_back()) {
            challenge.solution.push_back(layers.back()[index].jump);
            index = layers.back()[index].parent;
        }
        return challenge;
    }

private:
    void flip(Grown& position, Hole hole) const {
        position.pegs.flip(hole);
        for (const Hole other : touching_[hole])
            position.raggedness += position.pegs[other] == position.pegs[hole] ? -1 : 1;
    }

    [[nodiscard]] std::vector<Grown> grown(const std::vector<Grown>& layer) const {
        std::vector<Grown> next;
        for (std::size_t parent = 0; parent < layer.size(); ++parent) {
            for (const Jump jump : legal_jumps(board_, ~layer[parent].pegs)) {
                Grown& child = next.emplace_back(Grown{layer[parent].pegs, parent, jump, layer[parent].raggedness});
                for (const Hole hole : {jump.from, jump.over, jump.to}) flip(child, hole);
            }
        }
        return next;
    }

    /// The least ragged, with enough chance thrown in that seeds differ.
    std::vector<Grown> best_of(const std::vector<Grown>& candidates, std::size_t width) {
        std::vector<std::pair<std::int64_t, std::size_t>> ranks;
        for (const Grown& candidate : candidates)
            ranks.emplace_back(candidate.raggedness * 16 + static_cast<std::int64_t>(random_() % 256), ranks.size());
        std::ranges::sort(ranks);
        std::vector<Grown> kept;
        std::unordered_set<Pegs> seen;
        for (const auto& [rank, index] : ranks)
            if (kept.size() < width && seen.insert(candidates[index].pegs).second) kept.push_back(candidates[index]);
        return kept;
    }

    const Board& board_;
    std::vector<std::vector<Hole>> touching_;
    std::mt19937_64 random_;
};

}  // namespace

std::optional<Challenge> make_challenge(const Board& board, std::size_t pegs, std::uint64_t seed,
                                        std::uint64_t patience) {
    if (pegs < 1 || pegs >= board.size()) return std::nullopt;
    Grower grower(board, seed);
    for (std::size_t width = 1; width <= max_width; width *= 4) {
        const std::uint64_t effort = std::uint64_t{width} * pegs * board.jumps().size();
        if (effort > patience || (width > 1 && effort > max_effort)) break;
        if (auto challenge = grower.grow(pegs, width)) return challenge;
    }
    return std::nullopt;
}

}  // namespace pegboard
