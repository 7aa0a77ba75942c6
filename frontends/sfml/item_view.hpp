#pragma once

#include "sfml/frame.hpp"

namespace pegboard::frontend {

/// One of the open menu's: as a row, a tile or a disc.
void draw_item(Frame& frame, std::size_t index, const Box& box);

}  // namespace pegboard::frontend
