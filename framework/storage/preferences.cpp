#include "storage/preferences.hpp"

#include <algorithm>

#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr auto packs_key = "bookmark.packs";

std::string level_key(const Variant& variant, std::size_t pegs) {
    return "bookmark." + checksum_of(variant.id) + '-' + std::to_string(pegs);
}

}  // namespace

Preferences::Preferences(Writer& writer, Settings settings)
    : writer_(writer),
      settings_(std::move(settings)),
      chosen_(writer, writer.platform.folders.user_config / "preferences.yaml") {
    for (const auto& [key, value] : chosen_.read().values)
        if (!key.starts_with("bookmark.")) settings_.recall(key, value);
    load_language_and_theme(settings_);
}

void Preferences::set(const std::string& key, const std::string& value) {
    if (const auto keys = split("lang theme coach labels window.size", " "); std::ranges::count(keys, key) == 0)
        throw Problem(with_choices({"rejected.unknown_setting", {{"key", key}}}, key, keys));
    Settings changed = settings_;
    changed.set(key, value);
    try {
        load_language_and_theme(changed);
    } catch (const Problem& mistake_in_its_file) {
        writer_.notify(mistake_in_its_file);
        throw Problem({"rejected.bad_value", {{"key", key}, {"value", value}}});
    }
    settings_.set(key, value);
    chosen_.add({{{key, settings_.text(key)}}});
}

void Preferences::load_language_and_theme(const Settings& settings) {
    const Folders& folders = writer_.platform.folders;
    const Yaml theme = read_yaml(folders.files, folders.config / "themes" / (settings.text("theme") + ".yaml"));
    Texts colours;
    for (const auto& [name, colour] : theme.flattened()) colours[name] = colour->text();
    if (!language_ || language_->code() != settings.language())
        language_ = std::make_shared<const Language>(folders, settings.language());
    colours_ = std::move(colours);
}

void Preferences::bookmark(const Play& play) {
    const auto* challenge = std::get_if<ChallengeGame>(&play.deal.id);
    if (challenge == nullptr && !is<PackPuzzle>(play.deal.id)) return;
    const std::string key = challenge == nullptr ? packs_key : level_key(*play.variant, challenge->pegs);
    if (const std::string name = name_of(play.deal.id); chosen_.value().at(key) != name) chosen_.add({{{key, name}}});
}

GameId Preferences::last_in_packs() const { return game_id(chosen_.value().at(packs_key)); }

GameId Preferences::last_challenge(const Variant& variant, std::size_t pegs) const {
    return game_id(chosen_.value().at(level_key(variant, pegs)));
}

}  // namespace pegboard
