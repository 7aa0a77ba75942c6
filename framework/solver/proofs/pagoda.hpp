// A pagoda function weighs the holes so that no jump gains weight: from + over ≥ to. So no position leads to a heavier
// one. A linear program finds the weights in floating point, and they count only once checked in whole numbers.
#pragma once

#include "rules/position.hpp"
#include "solver/machine/budget.hpp"

struct glp_prob;

namespace pegboard::solver {

/// A weight for each hole. Their magnitudes sum to at most `max_pagoda_weight`.
using Pagoda = std::vector<int>;

inline constexpr int max_pagoda_weight = 32'000;

[[nodiscard]] int weight(const Pagoda& pagoda, const Pegs& pegs);

/// To be used and destroyed on one thread, since GLPK keeps its memory by thread.
class PagodaFinder {
public:
    PagodaFinder(const Board& board, const Budget& budget);

    /// A pagoda function by which `goal` is heavier than `pegs`, if one is found.
    [[nodiscard]] std::optional<Pagoda> separating(const Pegs& pegs, const Pegs& goal);

private:
    const Board& board_;
    const Budget& budget_;
    std::unique_ptr<glp_prob, void (*)(glp_prob*)> program_;
};

}  // namespace pegboard::solver
