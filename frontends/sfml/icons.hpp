#pragma once

#include "sfml/frame.hpp"

namespace pegboard::frontend {

/// One of the look's. An unknown name draws nothing.
void draw_icon(const Frame& frame, const std::string& name, Vec middle, float size, sf::Color colour);
void draw_switch(const Frame& frame, const Box& box, bool on);
void draw_arrow(Canvas& canvas, Vec tail, Vec tip, float head, float width, sf::Color colour);
/// As large as fits in `box`.
void draw_picture(const Frame& frame, const protocol::Section& section, const Box& box);

}  // namespace pegboard::frontend
