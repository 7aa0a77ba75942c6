#pragma once

#include <algorithm>

#include "sfml/geometry.hpp"

namespace pegboard::frontend {

/// Where the parts of a window go. A wide one has the controls at the side. Any other has them in rows: above and
/// below the board or, where it is too low for that, beside it.
struct Layout {
    explicit Layout(Vec window) : board({}, window) {
        const float wide_scale = std::min(window.x / 1000, window.y / 720);
        wide = wide_scale >= 0.86F && window.x > 1.1F * window.y;
        scale = wide ? wide_scale : std::max(1.0F, std::min(window.x / 540, window.y / 640));
        if (wide) {
            side = cut_right(board, 300 * scale);
            board = inset(board, 20 * scale, 18 * scale);
            status = cut_bottom(board, 92 * scale, 2 * scale);
            line = cut_bottom(board, 28 * scale);
            return;
        }
        board = inset(board, 8 * scale, 8 * scale);
        const bool is_low = window.x > 464 + 0.7F * window.y && window.x > 1.1F * window.y;
        Box column = is_low ? cut_right(board, std::clamp(window.x - window.y, 464.0F, 560.0F), 8) : board;
        head = cut_top(column, 40 * scale, 5 * scale);
        foot = cut_bottom(column, 67 * scale, 5 * scale);
        line = is_low ? cut_bottom(column, 26 * scale, 8 * scale) : Box{};
        status = is_low ? inset(column, 0, column.height / 2 - 70) : cut_bottom(column, 58 * scale, 2 * scale);
        if (!is_low) line = cut_bottom(board = column, 24 * scale);
    }

    bool wide;
    /// Pixels to a unit of the design.
    float scale;
    Box board, line, status, side, head, foot;
};

}  // namespace pegboard::frontend
