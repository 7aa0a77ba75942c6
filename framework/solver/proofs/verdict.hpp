#pragma once

#include "rules/position.hpp"
#include "solver/machine/limits.hpp"

namespace pegboard {

enum class Known { unknown, no, yes };

/// What shows that something cannot be done.
enum class Proof { none, classes, pagoda, search };

/// What is known of a position. It claims only what a line or a proof backs.
struct Verdict {
    /// The best line found, played until no jump is left.
    Line line{};
    /// The pegs that `line` leaves.
    std::size_t best = 0;
    /// No line leaves fewer pegs than this.
    std::size_t at_least = 1;
    Proof why_no_fewer = Proof::none;
    /// Whether a Perfect Win remains. Where it does, `line` is one.
    Known perfect = Known::unknown;
    Proof why_not_perfect = Proof::none;
    Shortage shortage = Shortage::none;

    [[nodiscard]] bool proven() const { return best == at_least; }
    [[nodiscard]] bool settled() const { return proven() && perfect != Known::unknown; }
    [[nodiscard]] Known winnable() const {
        if (best == 1) return Known::yes;
        return at_least > 1 ? Known::no : Known::unknown;
    }
};

}  // namespace pegboard
