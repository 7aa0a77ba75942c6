// A pagoda function weighs the holes so that no jump gains weight: from + over ≥ to. So no position leads to a heavier
// one. A linear program finds the weights in floating point, and they count only once checked in whole numbers.
//
// Weights alone cannot tell that half a jump is no jump. So a function may also weigh whether the pegs on some set of
// holes, a patch, are odd in number, as long as each jump that changes this loses enough to pay for it.
#pragma once

#include "rules/position.hpp"
#include "solver/machine/linear_program.hpp"

namespace pegboard::solver {

[[nodiscard]] int weight(std::span<const int> of_hole, const Pegs& pegs);

[[nodiscard]] inline bool is_odd(const Pegs& patch, const Pegs& pegs) { return (patch & pegs).count() % 2 == 1; }
/// Whether `jump` changes that.
[[nodiscard]] inline bool crosses(const Pegs& patch, Jump jump) {
    return (patch[jump.from] != patch[jump.over]) != patch[jump.to];
}

/// The magnitudes of its weights sum to at most `max_pagoda_weight`.
struct Pagoda {
    struct Term {
        Pegs patch;
        int if_odd = 0;
    };

    std::vector<int> of_hole;
    std::vector<Term> terms{};

    [[nodiscard]] int weight(const Pegs& pegs) const;
    /// The least that it can be, wherever the other pegs are.
    [[nodiscard]] int loss(Jump jump) const;
};

inline constexpr int max_pagoda_weight = 32'000;
/// For all the functions of one search together.
inline constexpr std::size_t max_patches = 64;

class PagodaFinder {
public:
    /// It starts with `patches`, and adds its own until there are `max_patches`.
    PagodaFinder(const Board& board, std::span<const Pegs> patches, const Budget& budget);

    /// A function by which `goal` is heavier than `pegs`, if one is found.
    [[nodiscard]] std::optional<Pagoda> separating(const Pegs& pegs, const Pegs& goal);

private:
    void add_patch(const Pegs& patch);
    [[nodiscard]] std::optional<Pegs> cheated_patch(const Pegs& difference) const;
    [[nodiscard]] std::optional<Pagoda> in_whole_numbers(const Pegs& pegs, const Pegs& goal) const;

    const Board& board_;
    std::vector<Pegs> patches_;
    /// A row for each hole, then one for each patch. Its first columns are the jumps.
    LinearProgram program_;
};

}  // namespace pegboard::solver
