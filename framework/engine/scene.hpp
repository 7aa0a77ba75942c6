#pragma once

#include "messages/internal.hpp"
#include "messages/view.hpp"
#include "settings/settings.hpp"

namespace pegboard {

/// What is installed and does not change in play.
struct Props {
    Props(const Folders& folders, const Settings& settings, bool with_files);

    /// Each language's own name for itself, by its code.
    Strings languages;
    std::vector<std::string> themes;
    /// The characters that work each control.
    Strings keys;
    std::map<std::string, Icon> icons;
    bool has_files;
};

/// The latest of all that front ends for people show. What they are sent is a pure function of it.
struct Scene {
    Props props;
    State state{};
    Advice advice{};
    Preferences preferences{};
    std::shared_ptr<const Catalog> catalog{};
    RecordsChanged records{};
    std::optional<Suggestion> hint{};
    std::optional<WentBack> went_back{};
    std::optional<Problem> notice{};
    /// Whether progress has been loaded since the player's last command.
    bool has_loaded = false;

    [[nodiscard]] const Language& language() const { return *preferences.language; }
    [[nodiscard]] std::string say(const Phrase& phrase) const { return language().say(phrase); }
};

[[nodiscard]] Look look_of(const Scene& scene);
[[nodiscard]] Menus menus_of(const Scene& scene);
[[nodiscard]] Panel panel_of(const Scene& scene);

/// What the chooser `id` reads.
[[nodiscard]] std::string choice_in(const Scene& scene, const std::string& id);

}  // namespace pegboard
