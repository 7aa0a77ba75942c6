// What is said about a state or a verdict, the same in every front end and in pegtool.
#pragma once

#include "messages/events.hpp"

namespace pegboard {

/// The name of the ending, if the game has ended.
[[nodiscard]] std::optional<Phrase> ending_of(Status status);
/// What to do next, or the score, and how that stands to the best and to par.
[[nodiscard]] Phrase situation_of(const State& state);

/// Whether the game can still be won, in a sentence.
[[nodiscard]] Phrase prospects_of(const Verdict& verdict);
/// The same, and how that is known.
[[nodiscard]] Phrase reason_for(const Verdict& verdict);
[[nodiscard]] Phrase phrase_for(Shortage shortage);

}  // namespace pegboard
