// Meets in the middle. Exchanging pegs and empty holes turns a line round, so the positions that lead to a goal are
// the complements of those that the goal's complement leads to. When that complement is the start itself, as in any
// game that must end in its own empty hole, one search serves as both halves.
#pragma once

#include "solver/search/layers.hpp"

namespace pegboard::solver {

template <class Key>
class Half {
public:
    Half(const Space<Key>& space, const Key& from, const Key& to) : space_(space), sieve_(space.board, space.budget) {
        layers.push_back(space.layer_of(from));
        sieve_.aim(from.pegs(), {to.pegs()});
    }

    [[nodiscard]] Table<Key> next() {
        sieve_.study(layers.back());
        return space_.step(layers.back(), growth_of(layers), {.sieve = &sieve_, .thrifty = true});
    }

    void deepen() {
        layers.push_back(admitted(space_.budget, next(), &sieve_));
        space_.note(layers.back());
    }

    std::vector<Block<Key>> layers;

private:
    const Space<Key>& space_;
    Sieve sieve_;
};

template <class Key>
[[nodiscard]] Block<Key> complements(const Space<Key>& space, const Block<Key>& layer) {
    return mapped<Key>(space.budget, layer, [&](const Key& pegs) { return space.mirrors.least(pegs ^ space.full); });
}

/// Every position on some line from a start to a goal, in two halves.
template <class Key>
struct Meeting {
    /// From the start to the middle.
    std::vector<Block<Key>> near;
    /// From the goal back to the middle, as complements. Empty if `near` serves for them too.
    std::vector<Block<Key>> other;
    std::size_t far_depth = 0;

    [[nodiscard]] std::span<const Block<Key>> far() const {
        return std::span(other.empty() ? near : other).first(far_depth + 1);
    }
};

/// The symmetries of `space` must keep both `start` and `goal`, and `goal` must have fewer pegs.
template <class Key>
[[nodiscard]] Meeting<Key> meet(const Space<Key>& space, const Key& start, const Key& goal) {
    const auto jumps = static_cast<std::size_t>(start.count() - goal.count());
    Half<Key> near(space, start, goal);
    std::optional<Half<Key>> other;
    Half<Key>& far = (goal ^ space.full) == start ? near : other.emplace(space, goal ^ space.full, start ^ space.full);
    while (near.layers.size() + far.layers.size() <= jumps)
        (near.layers.back().size() <= far.layers.back().size() ? near : far).deepen();

    Meeting<Key> meeting{{}, {}, jumps - near.layers.size()};
    near.layers.push_back(found_in(space.budget, complements(space, far.layers[meeting.far_depth]), near.next()));
    if (other) {
        meeting.other = std::move(far.layers);
        meeting.other.back() = complements(space, near.layers.back());
        space.trim(meeting.other, true);
    }
    meeting.near = std::move(near.layers);
    space.trim(meeting.near, true);
    return meeting;
}

}  // namespace pegboard::solver
