#pragma once

#include "rules/position.hpp"
#include "solver/machine/limits.hpp"

namespace pegboard {

/// Decimal numbers, with mirror images counted apart. One is missing if it passes 2^128 or the count was cut short.
struct Counts {
    std::optional<std::string> positions;
    std::optional<std::string> solutions;
    std::optional<std::string> perfect_solutions;
    Shortage shortage = Shortage::none;
    /// How far a count that was cut short had got: at least this many positions can be reached.
    std::size_t positions_seen = 0;
};

/// Counts the positions that can be reached, and the lines to one peg and to a Perfect Win. A figure is both.
[[nodiscard]] Counts count_all(const Board& board, const Position& start, const Limits& limits);

/// Counts the positions on lines to a Perfect Win, and those lines.
[[nodiscard]] Counts count_winning(const Board& board, const Position& start, const Limits& limits);

}  // namespace pegboard
