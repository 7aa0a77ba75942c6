#include "engine/steward.hpp"

#include <algorithm>

#include "text/words.hpp"

namespace pegboard {

Steward::Steward(GameBus& bus, Scribe& scribe, Settings settings)
    : bus_(bus),
      folders_(scribe.platform().folders),
      settings_(std::move(settings)),
      chosen_(scribe, folders_.user_config / "preferences.yaml") {
    for (const auto& [key, value] : chosen_.read().values)
        if (!key.starts_with("bookmark.")) settings_.recall(key, value);
    bus_.post(Bookmarks{chosen_.value().values});
    bus_.post(preferences_ = preferences_in(settings_));
}

void Steward::on(const PreferenceWanted& wanted) try {
    const std::string& key = wanted.set.key;
    if (const auto keys = split("lang theme coach labels window.size", " "); std::ranges::count(keys, key) == 0)
        throw Problem(with_choices({"rejected.unknown_setting", {{"key", key}}}, key, keys));
    Settings changed = settings_;
    changed.set(key, wanted.set.value);
    preferences_ = preferences_in(changed);
    preferences_.asked = wanted;
    settings_.set(key, wanted.set.value);
    chosen_.change([key, value = settings_.text(key)](ChosenSettings& chosen) { chosen.values[key] = value; });
    bus_.post(preferences_);
} catch (const Problem& problem) {
    // A theme or a language may have a mistake in its file.
    if (!problem.place.file.empty()) bus_.post(Notice{problem});
    const Phrase bad_value{"rejected.bad_value", {{"key", wanted.set.key}, {"value", wanted.set.value}}};
    bus_.post(Rejected{problem.place.file.empty() ? problem.phrase : bad_value, wanted.sender});
}

void Steward::on(const GameFound& found) {
    const Variant& variant = *found.play.variant;
    const std::string& game = found.play.deal.id;
    const auto numbers = challenge_numbers(game);
    if (numbers.empty() && (!is_of_a_pack(variant, game) || is_daily(game))) return;
    const std::string key = numbers.empty() ? Bookmarks::of_packs : Bookmarks::of_level(variant, numbers[0]);
    if (Bookmarks{chosen_.value().values}.at(key) == game) return;
    chosen_.change([key, game](ChosenSettings& chosen) { chosen.values[key] = game; });
    bus_.post(Bookmarks{chosen_.value().values});
}

Preferences Steward::preferences_in(const Settings& settings) const {
    Preferences result{
        preferences_.language, settings.text("theme"), {}, settings.is_on("coach"), settings.is_on("labels")};
    if (!result.language || result.language->code() != settings.language())
        result.language = std::make_shared<const Language>(folders_, settings.language());
    const Yaml theme = read_yaml(folders_.files, folders_.config / "themes" / (result.theme + ".yaml"));
    for (const auto& [name, colour] : theme.flattened()) result.colours[name] = colour->text();
    return result;
}

}  // namespace pegboard
