// A beam search: of each layer it keeps only the most promising positions. If it never had to drop one, it was a
// complete search, so one routine both finds lines and proves that there are none.
#pragma once

#include "solver/search/layers.hpp"
#include "solver/search/scatter.hpp"

namespace pegboard::solver {

template <class Key>
struct Beam {
    /// From the start to the fewest pegs reached, or as few as the goal has.
    std::vector<Block<Key>> layers;
    /// Whether it holds every position that the sieve let through.
    bool complete = true;
    /// A sifted search of no set width empties its layers once they take too much room. It can then still show that no
    /// goal is reached.
    bool has_way_back = true;
};

/// About `width` of `layer`: those with the lowest `score`. Their order is random, so the first
/// few show where to cut.
template <class Key, class Score>
[[nodiscard]] Block<Key> most_promising(Budget& budget, const Block<Key>& layer, std::size_t width,
                                        const Score& score) {
    std::vector<float> sample(std::min(layer.size(), 128 + std::min<std::size_t>(layer.size() / 64, 4096)));
    in_parallel(budget, 1, 1, [&](Shares& /*one*/) {  // for its instruction set
        for (std::size_t i = 0; i < sample.size(); ++i) sample[i] = score(layer[i]);
    });
    const auto cut = sample.begin() + static_cast<std::ptrdiff_t>(std::uint64_t{sample.size()} * width / layer.size());
    std::ranges::nth_element(sample, cut);
    return filtered(budget, layer,
                    [&, most = *cut](const Key& pegs, std::size_t /*index*/) { return score(pegs) <= most; });
}

template <class Key>
[[nodiscard]] Beam<Key> search_beam(const Space<Key>& space, const Position& start, std::size_t width,
                                    const Scatter<Key>& scatter, Sieve* sieve) {
    Beam<Key> beam;
    double growth = 4;
    std::size_t bytes = 0;
    for (auto layer = space.layer_of(Key::of(start.pegs)); !layer.empty();) {
        const Block<Key>& last = beam.layers.emplace_back(std::move(layer));
        space.note(last);
        const auto pegs = static_cast<std::size_t>(last[0].count());
        if (!beam.has_way_back && pegs <= sieve->goal_pegs()) throw Exhausted(Shortage::memory);
        if (pegs <= start.goal.pegs()) break;
        if (sieve != nullptr) sieve->study(last);
        const Table<Key> next = space.step(last, growth, {.sieve = sieve, .thrifty = beam.complete});
        growth = std::max(1.0, static_cast<double>(next.size()) / static_cast<double>(last.size()));
        bytes += last.size() * sizeof(Key);
        if (width == SIZE_MAX && sieve != nullptr && bytes > space.budget.limits().memory / 8) {
            beam.has_way_back = false;
            for (Block<Key>& earlier : beam.layers) earlier = {};
        }
        layer = admitted(space.budget, next, sieve);
        if (layer.size() <= width) continue;
        beam.complete = false;
        layer = most_promising(space.budget, layer, width, scatter);
    }
    return beam;
}

}  // namespace pegboard::solver
