// A beam search: of each layer it keeps only the most promising positions. If it never had to drop one, it was a
// complete search, so one routine both finds lines and proves that there are none.
#pragma once

#include "solver/search/layers.hpp"
#include "solver/search/scatter.hpp"

namespace pegboard::solver {

template <class Key>
struct Beam {
    /// From the start to the fewest pegs reached.
    std::vector<Block<Key>> layers;
    /// Whether it holds every position that the sieve let through.
    bool complete = true;
};

/// About `width` of the least scattered. A table's order is random, so its first entries show where to cut.
template <class Key>
[[nodiscard]] Block<Key> most_promising(Budget& budget, const Table<Key>& table, std::size_t width,
                                        const Scatter<Key>& scatter) {
    std::vector<float> sample(std::min(table.size(), 128 + std::min<std::size_t>(table.size() / 64, 4096)));
    in_parallel(budget, 1, 1, [&](Shares& /*one*/) {  // for its instruction set
        const Key* slot = table.slots().begin();
        for (float& score : sample) {
            while (is_vacant(*slot)) ++slot;
            score = scatter(*slot++);
        }
    });
    const auto cut = sample.begin() + static_cast<std::ptrdiff_t>(sample.size() * width / table.size());
    std::ranges::nth_element(sample, cut);
    return filtered(budget, table.slots(),
                    [&, most = *cut](const Key& pegs, std::size_t /*index*/) { return scatter(pegs) <= most; });
}

template <class Key>
[[nodiscard]] Beam<Key> search_beam(const Space<Key>& space, const Pegs& start, std::size_t width,
                                    const Scatter<Key>& scatter, Sieve* sieve) {
    Beam<Key> beam;
    double growth = 4;
    for (auto layer = space.layer_of(Key::of(start)); !layer.empty();) {
        const Block<Key>& last = beam.layers.emplace_back(std::move(layer));
        space.note(last);
        if (sieve != nullptr) sieve->study(last);
        const Table<Key> next = space.step(last, growth, {.sieve = sieve, .thrifty = beam.complete});
        growth = std::max(1.0, static_cast<double>(next.size()) / static_cast<double>(last.size()));
        beam.complete = beam.complete && next.size() <= width;
        layer = next.size() <= width ? filtered(space.budget, next.slots(), keep_all)
                                     : most_promising(space.budget, next, width, scatter);
    }
    return beam;
}

}  // namespace pegboard::solver
