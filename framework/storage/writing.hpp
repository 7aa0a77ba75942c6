// Boards and packs as a careful person would type them.
#pragma once

#include "catalog/pack.hpp"
#include "platform/folders.hpp"

namespace pegboard {

/// Its directions, which must be points of the compass, go by a shipped set's id where they are one.
[[nodiscard]] std::string board_text(const Folders& folders, const std::string& name, const Board& board,
                                     const Pegs& pegs);

/// Just the pack's name, and each puzzle's name, board, pegs and finish.
[[nodiscard]] std::string pack_text(const Pack& pack);

/// Letters and digits with dashes between them, for a file's name.
[[nodiscard]] std::string slug_of(const std::string& name);

}  // namespace pegboard
