#pragma once

#include "rules/position.hpp"

namespace pegboard {

/// Where each hole goes under a rotation or reflection.
using Symmetry = std::vector<Hole>;

/// The distinct rotations and reflections that take holes to holes and jumps to jumps. The identity is first.
[[nodiscard]] std::vector<Symmetry> symmetries(const Board& board);

[[nodiscard]] Pegs image(const Symmetry& symmetry, const Pegs& pegs);
[[nodiscard]] Position image(const Symmetry& symmetry, const Position& position);
[[nodiscard]] Jump image(const Symmetry& symmetry, Jump jump);
[[nodiscard]] Line image(const Symmetry& symmetry, Line line);

}  // namespace pegboard
