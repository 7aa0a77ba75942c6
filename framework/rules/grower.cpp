#include "rules/grower.hpp"

#include <algorithm>
#include <unordered_set>

#include "rules/drawing.hpp"

namespace pegboard {

Grower::Grower(const Board& board, std::uint64_t seed) : board_(board), ties_(board.size()), random_(seed) {
    for (const auto& [a, b] : touching_pairs(board)) tie(a, b);
}

void Grower::tie(Hole a, Hole b) {
    ties_[a].push_back(b);
    ties_[b].push_back(a);
}

std::vector<Grower::Start> Grower::grow(std::span<const Pegs> endings, std::size_t pegs, std::size_t width) {
    std::vector<Grown> first(endings.size());
    for (std::size_t i = 0; i < endings.size(); ++i)
        for (const Hole hole : holes_in(endings[i])) flip(first[i], hole);
    std::vector<std::vector<Grown>> layers{best_of(first, width)};
    while (!layers.back().empty() && layers.back().front().pegs.count() < pegs)
        layers.push_back(best_of(grown(layers.back()), width));

    std::vector<Start> starts;
    for (const Grown& last : layers.back()) {
        Start& start = starts.emplace_back(Start{last.pegs, {}});
        const Grown* step = &last;
        for (std::size_t layer = layers.size() - 1; layer > 0; step = &layers[--layer][step->parent])
            start.solution.push_back(step->jump);
    }
    return starts;
}

void Grower::flip(Grown& position, Hole hole) const {
    position.pegs.flip(hole);
    for (const Hole other : ties_[hole]) position.raggedness += position.pegs[other] == position.pegs[hole] ? -1 : 1;
}

std::vector<Grower::Grown> Grower::grown(const std::vector<Grown>& layer) const {
    std::vector<Grown> next;
    for (std::size_t parent = 0; parent < layer.size(); ++parent) {
        for (const Jump jump : legal_jumps(board_, ~layer[parent].pegs)) {
            Grown& child = next.emplace_back(Grown{layer[parent].pegs, parent, jump, layer[parent].raggedness});
            for (const Hole hole : {jump.from, jump.over, jump.to}) flip(child, hole);
        }
    }
    return next;
}

std::vector<Grower::Grown> Grower::best_of(const std::vector<Grown>& candidates, std::size_t width) {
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

}  // namespace pegboard
