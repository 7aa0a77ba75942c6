#include "sfml/icons.hpp"

#include <algorithm>

namespace pegboard::frontend {

void draw_icon(const Frame& frame, const std::string& name, Vec middle, float size, sf::Color colour) {
    const auto icon = frame.model.icons.find(name);
    if (icon == frame.model.icons.end()) return;
    for (const auto& line : icon->second) {
        Polyline path;
        for (const auto& [x, y] : line) path.push_back(middle + Vec(x, y) * (size / 20));
        if (path.size() > 1) frame.canvas.stroke(path, std::max(size / 10.5F, 1.6F), colour);
    }
}

void draw_arrow(Canvas& canvas, Vec tail, Vec tip, float head, float width, sf::Color colour) {
    const Vec along = unit(tip - tail) * head;
    const Vec across(-along.y, along.x);
    canvas.stroke({tail, tip - along * 0.3F}, width, colour);
    canvas.stroke({tip - along + across, tip, tip - along - across}, width, colour);
}

void draw_sketch(const Frame& frame, const Sketch& sketch, const Box& box) {
    const auto longest = std::ranges::max(sketch.rows, {}, &std::string::size).size();
    const Vec span(static_cast<float>(longest - 1) / 2, static_cast<float>(sketch.rows.size() - 1) * sketch.row_height);
    const float pitch = std::min(box.width, box.height) / (std::max({span.x, span.y, 3.0F}) + 1);
    const auto place_of = [&](float column, float row) {
        return centre(box) + (Vec(column / 2, row * sketch.row_height) - span / 2.0F) * pitch;
    };
    const Theme& theme = frame.theme;
    for (std::size_t row = 0; row < sketch.rows.size(); ++row) {
        for (std::size_t column = 0; column < sketch.rows[row].size(); ++column) {
            const char mark = sketch.rows[row][column];
            const Vec place = place_of(static_cast<float>(column), static_cast<float>(row));
            if (mark == 'o' || mark == 'O' || mark == '@')
                frame.canvas.fill(circle(place, pitch * 0.33F), mark == '@' ? theme.text : theme.accent);
            if (mark == '_' || mark == '=') frame.canvas.fill(circle(place, pitch * 0.13F), theme.muted);
            if (mark == 'O' || mark == '=')
                frame.canvas.stroke(circle(place, pitch * 0.44F), std::max(pitch * 0.07F, 1.0F), theme.text, true);
        }
    }
    for (const auto& [column, row, to_column, to_row] : sketch.arrows) {
        const Vec tail = place_of(column, row);
        const Vec tip = place_of(to_column, to_row);
        draw_arrow(frame.canvas, tail, tip - unit(tip - tail) * (0.2F * pitch), 0.2F * pitch, 1.5F * frame.scale,
                   theme.text);
    }
}

}  // namespace pegboard::frontend
