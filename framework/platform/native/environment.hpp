#pragma once

#include "platform/folders.hpp"

namespace pegboard {

/// What was installed is found from the running program, and what is the user's by the XDG specification.
[[nodiscard]] Folders folders_of_this_program(const Files& files);

/// The locales that the user reads, the best first, by gettext's rule. As in "el_GR.UTF-8:en".
[[nodiscard]] std::string wanted_locales();

}  // namespace pegboard
