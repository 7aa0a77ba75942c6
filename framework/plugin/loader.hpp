#pragma once

#include <pegboard/frontend.h>

#include "platform/folders.hpp"

namespace pegboard {

/// A front end whose library is loaded, for good, and has been found to be of a version that this host runs.
struct Plugin {
    std::string name;
    const pegboard_frontend_v1* entry = nullptr;
    unsigned traits = 0;

    [[nodiscard]] bool has(pegboard_trait trait) const { return (traits & trait) != 0; }
    /// Asks it afresh.
    [[nodiscard]] bool lacks_display() const {
        return entry->traits != nullptr && (entry->traits() & PEGBOARD_NO_DISPLAY) != 0;
    }
};

/// Of the user's front ends and the shipped ones.
[[nodiscard]] std::vector<std::string> frontend_names(const Folders& folders);

/// Throws a Problem for an unknown name, a library that is no front end, or one of another version.
[[nodiscard]] Plugin load_plugin(const Folders& folders, const std::string& name_or_file);

}  // namespace pegboard
