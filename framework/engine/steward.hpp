#pragma once

#include "engine/scribe.hpp"
#include "settings/settings.hpp"
#include "storage/preferences.hpp"

namespace pegboard {

/// Owns the settings that a player can change in play, and the bookmarks, and remembers them.
class Steward {
public:
    Steward(GameBus& bus, Scribe& scribe, Settings settings);

    /// With what the player has chosen.
    [[nodiscard]] const Settings& settings() const { return settings_; }

    void on(const PreferenceWanted& wanted);
    void on(const GameFound& found);

private:
    [[nodiscard]] Preferences preferences_in(const Settings& settings) const;

    GameBus& bus_;
    const Folders& folders_;
    Settings settings_;
    Stored<ChosenSettings> chosen_;
    Preferences preferences_;
};

}  // namespace pegboard
