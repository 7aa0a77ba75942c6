#pragma once

#include <filesystem>
#include <map>

#include "text/source.hpp"

namespace pegboard {

/// The texts of one file in config/lang. What a translation lacks is said in the fallback language.
/// Parsing them all would take as long as a typical solve, so each section waits until it is needed, and a Language is
/// for one thread.
class Language {
public:
    static constexpr auto fallback = "en";

    /// `code` must be one of `language_codes(folder)`.
    Language(const std::filesystem::path& folder, std::string code);

    [[nodiscard]] const std::string& code() const { return code_; }
    /// The texts under one top-level key, by the rest of their keys.
    [[nodiscard]] const std::map<std::string, std::string>& section(const std::string& name) const;

    /// What goes in the blanks is made printable, since it may come from anybody's file.
    [[nodiscard]] std::string say(const Phrase& phrase) const;
    /// "FILE:LINE:COLUMN: what is wrong", on one line.
    [[nodiscard]] std::string say(const Problem& problem) const;
    /// The same, followed by the offending line with a caret under the place.
    [[nodiscard]] std::string report(const Problem& problem) const;

private:
    [[nodiscard]] std::string pattern_for(const Phrase& phrase) const;

    std::string code_;
    /// The fallback's comes last.
    std::vector<Source> files_;
    mutable std::map<std::string, std::map<std::string, std::string>> sections_;
};

[[nodiscard]] std::vector<std::string> language_codes(const std::filesystem::path& folder);

/// The language in `folder` that the environment asks for, by gettext's rule, and otherwise the fallback.
[[nodiscard]] std::string language_of_environment(const std::filesystem::path& folder);

}  // namespace pegboard
