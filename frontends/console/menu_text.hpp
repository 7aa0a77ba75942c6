#pragma once

#include "common/model.hpp"

namespace pegboard::frontend {

/// For line mode, with the words that choose each item.
[[nodiscard]] std::string menu_text(const Model& model, const std::string& id);
/// For a switch, whether it is on.
[[nodiscard]] std::string detail_of(const Model& model, const Item& item);

}  // namespace pegboard::frontend
