#pragma once

#include "sfml/frame.hpp"
#include "sfml/layout.hpp"

namespace pegboard::frontend {

/// Draws the controls and the status.
void draw_panel(Frame& frame, const Layout& layout);
/// Names the icon that `draw_panel` found under the pointer or the focus. It may lie over the board.
void draw_tooltip(Frame& frame);
/// Says what to install, if a letter has been drawn that no font has.
void draw_font_warning(Frame& frame);

}  // namespace pegboard::frontend
