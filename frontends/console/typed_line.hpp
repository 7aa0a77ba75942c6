#pragma once

#include "common/model.hpp"

namespace pegboard::frontend {

/// What a typed line asks for: commands to send in turn, or else something to print.
struct Meaning {
    std::vector<Json> commands{};
    std::string reply{};
    /// The menu to print once the commands have filled it.
    std::string then_list{};
    /// Whether to draw the board after each change from now on.
    std::optional<bool> draws{};
};

[[nodiscard]] Meaning meaning_of(const std::string& line, const Model& model);

}  // namespace pegboard::frontend
