#pragma once

#include "rules/position.hpp"
#include "solver/machine/limits.hpp"

namespace pegboard {

enum class Known { unknown, no, yes };

/// What shows that something cannot be done.
enum class Proof { none, classes, pagoda, search };

/// What is known of a position. It claims only what a line or a proof backs.
struct Verdict {
    /// The best line found, played until the game is over.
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
    /// Whether the goal is a figure. Then `perfect` is all that matters, and the count of pegs is no result.
    bool of_figure = false;

    [[nodiscard]] bool proven() const { return of_figure ? perfect != Known::unknown : best == at_least; }
    [[nodiscard]] bool settled() const { return proven() && perfect != Known::unknown; }
    [[nodiscard]] bool misses_figure() const { return of_figure && perfect == Known::no; }
    [[nodiscard]] Known winnable() const { return can_leave(1); }
    /// Whether this many pegs or fewer can be left, or else the figure.
    [[nodiscard]] Known can_leave(std::size_t pegs) const {
        if (of_figure) return perfect;
        if (best <= pegs) return Known::yes;
        return at_least > pegs ? Known::no : Known::unknown;
    }
};

}  // namespace pegboard
