#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace pegboard {

/// A problem that looks made: its pegs and its goal are symmetric, as far as the board is, and its pegs compact.
struct Shape {
    Position start;
    Line solution;
};

struct ShapeWanted {
    std::size_t pegs = 0;
    /// Or else a finish.
    bool ends_on_figure = false;
    /// The positions that are kept at each step. More find a shape more often.
    std::size_t width = 64;
};

/// Whether each peg can be reached from any other through pegs that touch.
[[nodiscard]] bool is_one_piece(const Board& board, const Pegs& pegs);

/// One attempt, which often fails: try another seed.
[[nodiscard]] std::optional<Shape> make_shape(const Board& board, const ShapeWanted& wanted, std::uint64_t seed);

}  // namespace pegboard
