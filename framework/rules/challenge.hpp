#pragma once

#include "rules/grower.hpp"

namespace pegboard {

/// Its solution leaves one peg.
using Challenge = Grower::Start;

/// A winnable position with `pegs` pegs, or nothing if a bounded search finds none. The result must never change.
/// It gives up sooner, but never gives another result, if an attempt would examine more than `patience` jumps.
[[nodiscard]] std::optional<Challenge> make_challenge(const Board& board, std::size_t pegs, std::uint64_t seed,
                                                      std::uint64_t patience = UINT64_MAX);

}  // namespace pegboard
