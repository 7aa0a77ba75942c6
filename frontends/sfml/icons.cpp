#include "sfml/icons.hpp"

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

}  // namespace pegboard::frontend
