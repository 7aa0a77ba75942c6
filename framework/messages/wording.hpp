// What is said about a state or a verdict, the same in every front end and in pegtool.
#pragma once

#include "messages/events.hpp"

namespace pegboard {

/// The name of the ending, if the game has ended.
[[nodiscard]] std::optional<Phrase> ending_of(Status status);
/// What to do next, or the score.
[[nodiscard]] Phrase situation_of(const State& state);
/// What a start that cannot be won adds to that: its best, or that the best has been reached.
[[nodiscard]] Phrase best_possible(const Play& play, std::size_t best);

/// Whether the game can still be won, in a sentence.
[[nodiscard]] Phrase prospects_of(const Verdict& verdict);
/// The same, and how that is known.
[[nodiscard]] Phrase reason_for(const Verdict& verdict);
[[nodiscard]] Phrase phrase_for(Shortage shortage);

}  // namespace pegboard
