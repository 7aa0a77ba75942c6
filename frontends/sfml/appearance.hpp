#pragma once

#include <string>

namespace pegboard::frontend {

/// What the desktop's settings ask of every program.
struct Appearance {
    /// "light", "contrast" or nothing.
    std::string colours;
    bool reduces_motion = false;
};

/// On Linux it is from the desktop's portal, which GNOME, KDE and most others have. If none answers, nothing is asked
/// for.
[[nodiscard]] Appearance desktop_appearance();

}  // namespace pegboard::frontend
