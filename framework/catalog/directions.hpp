#pragma once

#include "platform/files.hpp"
#include "rules/board.hpp"
#include "text/yaml.hpp"

namespace pegboard {

/// Where a board file's `directions` are looked for, and a note of the files that were read.
struct Lookup {
    const Files& files;
    /// Of direction sets, the first to win.
    std::vector<Path> folders{};
    std::vector<Path> files_read{};
};

[[nodiscard]] Directions read_direction_set(const Yaml& set);

/// Reads the value of `directions` in `board_file`: a set's id, a file beside the board's, or the set itself.
[[nodiscard]] Directions read_directions(const Yaml& value, const Path& board_file, Lookup& lookup);

}  // namespace pegboard
