// A game as one word, to send to someone. See docs/sharing.md.
#pragma once

#include "content/play.hpp"
#include "platform/folders.hpp"

namespace pegboard {

inline constexpr std::size_t max_code_length = 3800;

[[nodiscard]] std::string code_of(const Play& play);

/// What follows the last # of an address, or else `text` without the spaces around it.
[[nodiscard]] std::string code_in(std::string_view text);
/// Whether it is meant as a code or an address with one, however cut or mistyped.
[[nodiscard]] bool looks_like_a_code(std::string_view text);

/// A code is anybody's word, so its game keeps its name only if the name means that very start, and its jumps count as
/// help. Throws a Problem.
[[nodiscard]] Play read_code(const Folders& folders, std::string_view text);

}  // namespace pegboard
