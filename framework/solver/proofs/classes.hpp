// Position classes. A jump flips three holes, so modulo 2 it adds a fixed vector to the pegs. Two positions whose
// difference is outside the span of those vectors cannot lead to one another. On a square lattice this is the
// familiar proof by colouring the diagonals in three colours; elimination finds it for any board.
#pragma once

#include "rules/position.hpp"

namespace pegboard::solver {

class Classes {
public:
    explicit Classes(const Board& board);

    /// The same for any two positions that jumps can join.
    [[nodiscard]] Pegs of(const Pegs& pegs) const;

    [[nodiscard]] bool allows_one_peg(const Pegs& pegs) const;

    /// Every position with `count` pegs in the class of `pegs`, unless there are more than `most` or it takes too long
    /// to tell.
    [[nodiscard]] std::optional<std::vector<Pegs>> members(const Pegs& pegs, std::size_t count, std::size_t most) const;

private:
    /// The class of a lone peg in each hole.
    std::vector<Pegs> of_hole_;
};

}  // namespace pegboard::solver
