#pragma once

#include "content/directions.hpp"
#include "content/variant.hpp"

namespace pegboard {

/// Reads all of a board but its directions. Throws a Problem that points at the mistake.
[[nodiscard]] Variant read_variant(const Yaml& root, std::string id, Directions directions);

/// From the contents of `file`.
[[nodiscard]] Variant read_board(const Yaml& root, const Path& file, Lookup& lookup);
[[nodiscard]] Variant read_board_file(const Path& file, Lookup& lookup);

/// Reads the `pegs` and `finish` of a puzzle or a saved game.
[[nodiscard]] Position read_position(const Yaml& map, const Board& board);

}  // namespace pegboard
