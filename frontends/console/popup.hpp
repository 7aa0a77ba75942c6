#pragma once

#include "console/drawing.hpp"

namespace pegboard::frontend {

/// The open menu or the help, from row `top` down.
void draw_popup(const Session& session, int top, Drawn& drawn);

}  // namespace pegboard::frontend
