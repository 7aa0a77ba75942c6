#pragma once

#include "platform/files.hpp"

namespace pegboard {

/// Where things are among some files: what was installed, and what is the user's.
struct Folders {
    const Files& files;
    Path config;
    Path variants;
    Path frontends;
    Path user_config;
    Path user_data;
    Path user_state;
    /// What relative paths start from.
    Path working;

    [[nodiscard]] Path languages() const { return config / "lang"; }
};

}  // namespace pegboard
