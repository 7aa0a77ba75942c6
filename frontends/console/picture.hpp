#pragma once

#include "common/model.hpp"

namespace pegboard::frontend {

/// The board in plain characters, for line mode.
[[nodiscard]] std::string picture_of(const Model& model);

}  // namespace pegboard::frontend
