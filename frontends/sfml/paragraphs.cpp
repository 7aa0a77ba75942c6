#include "sfml/paragraphs.hpp"

namespace pegboard::frontend {

void draw_paragraphs(Frame& frame, const std::vector<Paragraph>& paragraphs, Box box, Align align) {
    constexpr float leading = 1.36F;
    std::vector<std::pair<std::string, Type>> lines;
    float height = 0;
    for (const float shrink : {1.0F, 0.92F, 0.84F, 0.76F, 0.68F}) {
        lines.clear();
        height = 0;
        for (auto [text, type] : paragraphs) {
            type.size = std::round(type.size * shrink);
            for (const std::string& line : frame.canvas.wrapped(text, box.width, type))
                height += lines.emplace_back(line, type).second.size * leading;
        }
        if (height <= box.height) break;
    }
    cut_top(box, std::max(0.0F, (box.height - height) / 2));
    for (const auto& [line, type] : lines)
        if (type.size <= box.height) frame.canvas.label(line, cut_top(box, type.size * leading), type, align);
        else frame.canvas.faults.cut_short.push_back(line);
}

}  // namespace pegboard::frontend
