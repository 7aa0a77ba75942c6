#pragma once

#include "common/session.hpp"

namespace pegboard::frontend {

/// A stretch of one row that a click acts on.
struct Hotspot {
    enum class Kind { hole, control, item };

    Kind kind;
    std::size_t index;
    int row, column, width;
};

/// What input acts on.
struct Drawn {
    std::vector<Hotspot> spots;
    PopupShape popup;
};

[[nodiscard]] Drawn draw_page(const Session& session);

}  // namespace pegboard::frontend
