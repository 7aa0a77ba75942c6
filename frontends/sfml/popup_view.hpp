#pragma once

#include "sfml/frame.hpp"

namespace pegboard::frontend {

/// The open menu, the number box or the help, over the rest of the window.
class PopupView {
public:
    void draw(Frame& frame);

private:
    struct Heights {
        float item, title;
    };
    /// The items from `first` to before `end`. The first row of a section has its title above it.
    struct Row {
        std::size_t first, end, columns;
        float height, title_height;
    };

    [[nodiscard]] static std::vector<Row> rows_of(const std::vector<Item>& items, std::size_t columns, Heights heights);
    void draw_items(Frame& frame, const Box& body, const std::vector<Row>& rows);

    /// The first row of items that is shown.
    std::size_t first_row_ = 0;
};

}  // namespace pegboard::frontend
