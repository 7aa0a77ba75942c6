#pragma once

#include <nlohmann/json_fwd.hpp>

#include "messages/commands.hpp"

namespace pegboard {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t max_command_size = std::size_t{64} << 10;

[[nodiscard]] Request read_command(std::string_view text, std::size_t frontend);

[[nodiscard]] Json json_of(const Command& command);

/// On one line, and valid whatever bytes its strings hold.
[[nodiscard]] std::string text_of(const Json& json);

}  // namespace pegboard
