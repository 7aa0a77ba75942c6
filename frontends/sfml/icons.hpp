#pragma once

#include "sfml/frame.hpp"

namespace pegboard::frontend {

/// One of the look's. An unknown name draws nothing.
void draw_icon(const Frame& frame, const std::string& name, Vec middle, float size, sf::Color colour);

}  // namespace pegboard::frontend
