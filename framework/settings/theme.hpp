#pragma once

#include <map>

#include "platform/folders.hpp"

namespace pegboard {

/// The theme that follows the system.
inline constexpr auto system_theme = "auto";

/// That, then the shipped ones, then the user's.
[[nodiscard]] std::vector<std::string> theme_names(const Folders& folders);

/// Its colours by name. What a user's file leaves out is as in the dark theme. Throws a Problem for a mistake in it.
[[nodiscard]] std::map<std::string, std::string> read_theme(const Folders& folders, const std::string& name);

}  // namespace pegboard
