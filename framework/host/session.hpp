#pragma once

#include "host/options.hpp"
#include "plugin/loader.hpp"

namespace pegboard {

/// Joins `plugins` to an engine on this machine, and runs it until the game is quit. Returns the exit status.
[[nodiscard]] int play(Program& program, const Options& options, const std::vector<Plugin>& plugins);

}  // namespace pegboard
