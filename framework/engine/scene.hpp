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
    /// The pack that a newcomer is offered.
    std::string course;
    /// Of the app, if it is known, for links.
    std::string address;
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
    Bookmarks bookmarks{};
    Browsing browsing{};
    /// Of a file that has been opened since the player's last command.
    std::optional<Phrase> news{};
    /// Whether the board's file seems to be in an editor, which turns the labels on.
    bool is_editing = false;
    /// Whether the game has been asked for since it last changed, as it is to be shared.
    bool is_sharing = false;
    /// Whether a search has kept the player waiting for more than a blink.
    bool has_waited = false;

    [[nodiscard]] const Language& language() const { return *preferences.language; }
    [[nodiscard]] std::string say(const Phrase& phrase) const { return language().say(phrase); }
};

[[nodiscard]] Look look_of(const Scene& scene);
[[nodiscard]] Menus menus_of(const Scene& scene);
[[nodiscard]] Panel panel_of(const Scene& scene);

// In place of those two while the editor is open.
[[nodiscard]] Menus editor_menus(const Scene& scene);
[[nodiscard]] Panel editor_panel(const Scene& scene);

[[nodiscard]] std::vector<Look::Section> help_of(const Scene& scene);
/// With its label, icon and keys.
[[nodiscard]] Control control_called(const Scene& scene, const char* group, const std::string& id, const char* kind);
[[nodiscard]] std::vector<Control> controls_of(const Scene& scene);
[[nodiscard]] std::vector<std::string> ends_of(const Board& board, Jump jump);
/// What the coach says, and its marks on the board.
void add_advice(const Scene& scene, Panel& panel);

/// What the chooser `id` reads.
[[nodiscard]] std::string choice_in(const Scene& scene, const std::string& id);

}  // namespace pegboard
