// Finds the moves in a solution as books and web pages print it, without yet knowing which holes they mean.
#pragma once

#include <functional>

#include "text/source.hpp"

namespace pegboard {

/// A hole's name or number, as written.
struct WrittenHole {
    std::string text;
    std::size_t line = 0;
    std::size_t column = 0;

    [[nodiscard]] bool is_number() const { return text.front() <= '9'; }
};

struct SolutionText {
    /// The holes that each peg visits.
    std::vector<std::vector<WrittenHole>> moves;
    /// Lines taken as a title or prose, counted from 1.
    std::vector<std::size_t> skipped_lines;
};

/// Whether two holes are a jump of the board, in any notation.
using IsJump = std::function<bool(const WrittenHole&, const WrittenHole&)>;

/// Throws a Problem at anything that looks like half a move.
[[nodiscard]] SolutionText find_moves(const Source& source, const IsJump& is_jump);

[[nodiscard]] Place place_of(const WrittenHole& hole, const Source& source);

}  // namespace pegboard
