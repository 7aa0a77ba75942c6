// What is said about a verdict or a par, the same in every front end and in pegtool.
#pragma once

#include "content/variant.hpp"
#include "solver/proofs/verdict.hpp"

namespace pegboard {

/// As in "par 18".
[[nodiscard]] Phrase name_of(const Par& par);
[[nodiscard]] Phrase against(const Par& par, std::size_t moves);
/// Whether the game can still be won, in a sentence.
[[nodiscard]] Phrase prospects_of(const Verdict& verdict);
/// The same, and how that is known.
[[nodiscard]] Phrase reason_for(const Verdict& verdict);
[[nodiscard]] Phrase phrase_for(Shortage shortage);

[[nodiscard]] inline std::optional<bool> if_known(Known known) {
    return known == Known::unknown ? std::nullopt : std::optional(known == Known::yes);
}

}  // namespace pegboard
