// What is said about a state or a verdict, the same in every front end and in pegtool.
#pragma once

#include "messages/events.hpp"

namespace pegboard {

/// The name of the ending, if the game has ended.
[[nodiscard]] std::optional<Phrase> ending_of(Status status);
/// What to do next, or the score, and how that stands to the best and to par.
[[nodiscard]] Phrase situation_of(const State& state);

/// What a tap does with the editor's tool.
[[nodiscard]] Phrase instructions_for(const Sheet& sheet);

/// The holes that a text names, or the blanks of a phrase.
[[nodiscard]] Pegs holes_named_in(const Board& board, std::string_view text);
[[nodiscard]] Pegs holes_named_in(const Board& board, const Phrase& phrase);

/// As in "par 18".
[[nodiscard]] Phrase name_of(const Par& par);

/// Whether the game can still be won, in a sentence.
[[nodiscard]] Phrase prospects_of(const Verdict& verdict);
/// The same, and how that is known.
[[nodiscard]] Phrase reason_for(const Verdict& verdict);
[[nodiscard]] Phrase phrase_for(Shortage shortage);

}  // namespace pegboard
