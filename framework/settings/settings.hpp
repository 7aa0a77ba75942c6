#pragma once

#include <map>
#include <set>

#include "platform/folders.hpp"
#include "text/yaml.hpp"

namespace pegboard {

/// The values of config/pegboard.yaml, under keys such as "web.port", with whatever overrides them.
class Settings {
public:
    /// The defaults, overridden by the user's own pegboard.yaml. `system_language` is what `lang: auto` means.
    Settings(Folders folders, std::string system_language);

    /// Throws a Problem for an unknown key, or a value of another kind than the default's. A key in a section that the
    /// defaults lack is taken to be some other front end's, and kept.
    void set(const std::string& key, const std::string& value);
    /// The same for KEY=VALUE.
    void assign(std::string_view assignment);
    void merge(const Yaml& file);
    /// Takes what the player chose in an earlier run, unless it has been set for this one or is no longer valid.
    void recall(const std::string& key, const std::string& value);

    [[nodiscard]] std::map<std::string, std::string> all() const;
    [[nodiscard]] const std::string& text(const std::string& key) const { return values_.at(key); }
    [[nodiscard]] double number(const std::string& key) const;
    [[nodiscard]] bool is_on(const std::string& key) const { return text(key) == "on"; }
    /// The code of the language to speak.
    [[nodiscard]] std::string language() const;

private:
    [[nodiscard]] std::string checked(const std::string& key, const std::string& value) const;

    Folders folders_;
    std::string system_language_;
    std::set<std::string> set_for_this_run_;
    std::map<std::string, std::string> values_;
    std::map<std::string, std::string> foreign_;
};

}  // namespace pegboard
