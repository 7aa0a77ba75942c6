#pragma once

#include <string>

namespace pegboard {

/// Folders::compile_catalogue, by gettext's own compiler.
[[nodiscard]] std::string run_msgfmt(const std::string& source);

}  // namespace pegboard
