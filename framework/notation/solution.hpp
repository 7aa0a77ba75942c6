#pragma once

#include <array>

#include "rules/position.hpp"
#include "text/source.hpp"

namespace pegboard {

enum class Notation { names, from_one, from_zero, column_row };

inline constexpr std::array notation_names{"names", "from-1", "from-0", "column-row"};

struct Solution {
    Line line;
    Notation notation = Notation::names;
    /// Lines taken as a title or prose, counted from 1.
    std::vector<std::size_t> skipped_lines{};
};

/// Plays a written solution from `start`. Without a `notation`, it takes the one in which every jump is legal.
/// Throws a Problem at the first illegal jump, or if two notations fit and differ.
[[nodiscard]] Solution read_solution(const Source& source, const Board& board, const Position& start,
                                     std::optional<Notation> notation = std::nullopt);

}  // namespace pegboard
