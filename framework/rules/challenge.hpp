#pragma once

#include <cstdint>

#include "rules/position.hpp"

namespace pegboard {

struct Challenge {
    Pegs pegs;
    /// Leaves one peg.
    Line solution;
};

/// A winnable position with `pegs` pegs, or nothing if a bounded search finds none.
///
/// Players share challenges by name, so the result for given arguments must never change. That is why this uses
/// neither the solver, which is free to improve, nor the standard library's distributions, which vary by compiler.
/// It gives up sooner, but never gives another result, if an attempt would examine more than `patience` jumps.
[[nodiscard]] std::optional<Challenge> make_challenge(const Board& board, std::size_t pegs, std::uint64_t seed,
                                                      std::uint64_t patience = UINT64_MAX);

}  // namespace pegboard
