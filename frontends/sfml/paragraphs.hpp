#pragma once

#include "sfml/frame.hpp"

namespace pegboard::frontend {

struct Paragraph {
    std::string text;
    Type type;
};

/// Centred in the height of `box`, in smaller type if that is what it takes to fit.
void draw_paragraphs(Frame& frame, const std::vector<Paragraph>& paragraphs, Box box, Align align);

}  // namespace pegboard::frontend
