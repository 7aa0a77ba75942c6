#pragma once

#include <cstdint>
#include <random>

#include "rules/position.hpp"

namespace pegboard {

/// Plays backwards from some endings, so that whatever it reaches can be played to one of them.
///
/// Challenges are shared by name, so what it grows from given arguments must never change. That is
/// why it uses neither the solver, which is free to improve, nor the standard library's distributions, which vary by
/// compiler.
class Grower {
public:
    struct Start {
        Pegs pegs;
        Line solution;
    };

    Grower(const Board& board, std::uint64_t seed);

    /// Makes it prefer positions in which both holes have a peg or neither has. Holes that touch are tied already.
    void tie(Hole a, Hole b);

    /// At most `width` starts with `pegs` pegs, the most preferred first.
    [[nodiscard]] std::vector<Start> grow(std::span<const Pegs> endings, std::size_t pegs, std::size_t width);

private:
    struct Grown {
        Pegs pegs;
        std::size_t parent = 0;
        Jump jump;
        /// The tied pairs of which just one has a peg. A position with few leaves its empty holes usable.
        std::int64_t raggedness = 0;
    };

    void flip(Grown& position, Hole hole) const;
    [[nodiscard]] std::vector<Grown> grown(const std::vector<Grown>& layer) const;
    /// The least ragged, with enough chance thrown in that seeds differ.
    [[nodiscard]] std::vector<Grown> best_of(const std::vector<Grown>& candidates, std::size_t width);

    const Board& board_;
    std::vector<std::vector<Hole>> ties_;
    std::mt19937_64 random_;
};

}  // namespace pegboard
