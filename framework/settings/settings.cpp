#include "settings/settings.hpp"

#include <algorithm>

#include "settings/theme.hpp"
#include "text/catalogues.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

bool is_size(const std::string& value) {
    const auto sides = split(value, "x");
    const auto is_side = [](const std::string& side) { return to_number<std::uint16_t>(side).has_value(); };
    return sides.size() == 2 && std::ranges::all_of(sides, is_side);
}

bool is_amount(const std::string& value) {
    const auto number = to_number<double>(value);
    return number && *number >= 0 && *number < 1e9;
}

}  // namespace

Settings::Settings(Folders folders, std::string system_language)
    : folders_(std::move(folders)), system_language_(std::move(system_language)) {
    const Files& files = folders_.files;
    const Yaml defaults = read_yaml(files, folders_.config / "pegboard.yaml");
    for (const auto& [key, value] : defaults.flattened()) values_[key] = value->text();
    if (const Path own = folders_.user_config / "pegboard.yaml"; files.has(own)) merge(read_yaml(files, own));
    set_for_this_run_.clear();
}

std::string Settings::checked(const std::string& key, const std::string& value) const {
    const Phrase complaint{"rejected.bad_value", {{"key", key}, {"value", value}}};
    std::string word = folded(value);
    if (key == "lang" || key == "theme") {
        auto choices = key == "lang" ? language_codes(folders_) : theme_names(folders_);
        if (key == "lang") choices.emplace_back("auto");
        const auto found = find_named(choices, value, std::identity());
        std::string choice = found != choices.end() ? *found : key == "lang" ? nearest_code(value, choices) : "";
        if (choice.empty()) throw Problem(with_choices(complaint, word, choices));
        return choice;
    }
    const std::string& present = text(key);
    if (to_switch(present)) {
        if (!to_switch(word)) throw Problem(complaint.then({"mend.switch"}));
        return to_switch(word) == true ? "on" : "off";
    }
    if (!is_amount(present) && !is_size(present)) return value;
    if (is_amount(present) ? is_amount(word) : is_size(word)) return word;
    throw Problem(complaint.then({"mend.like", {{"example", present}}}));
}

void Settings::set(const std::string& key, const std::string& value) {
    if (values_.contains(key)) {
        values_[key] = checked(key, value);
        set_for_this_run_.insert(key);
        return;
    }
    const std::string section = key.substr(0, key.find('.') + 1);
    std::vector<std::string> siblings;
    for (const auto& [known, known_value] : values_)
        if (known.starts_with(section)) siblings.push_back(known);
    if (!siblings.empty()) throw Problem(with_choices({"rejected.unknown_setting", {{"key", key}}}, key, siblings));
    foreign_[key] = value;
}

void Settings::assign(std::string_view assignment) {
    const auto equals = assignment.find('=');
    if (equals == std::string_view::npos) throw Problem({"usage.bad_assignment", {{"text", std::string(assignment)}}});
    set(folded(assignment.substr(0, equals)), std::string(trimmed(assignment.substr(equals + 1))));
}

void Settings::merge(const Yaml& file) {
    for (const auto& entry : file.flattened()) {
        const Yaml& value = *entry.second;
        if (value.kind == Yaml::Kind::nothing) continue;
        std::vector<std::string> parts;
        for (const Yaml& item : value.items) parts.push_back(item.text());
        value.blame([&] { set(entry.first, value.kind == Yaml::Kind::list ? joined(parts, ",") : value.scalar); });
    }
}

void Settings::recall(const std::string& key, const std::string& value) try {
    if (!set_for_this_run_.contains(key)) set(key, value);
} catch (const Problem&) {
    return;  // such as a theme that has since been removed
}

std::map<std::string, std::string> Settings::all() const {
    auto both = values_;
    both.insert(foreign_.begin(), foreign_.end());
    return both;
}

double Settings::number(const std::string& key) const { return to_number<double>(text(key)).value_or(0); }

std::string Settings::language() const { return text("lang") == "auto" ? system_language_ : text("lang"); }

}  // namespace pegboard
