#pragma once

#include <map>

#include "platform/folders.hpp"
#include "text/source.hpp"

namespace pegboard {

/// The texts of one file in config/lang. What a translation lacks is said in the fallback language.
/// Parsing them all would take as long as a typical solve, so each section waits until it is needed, and a Language is
/// for one thread.
class Language {
public:
    static constexpr auto fallback = "en";

    /// `code` must be one of `language_codes(folders)`.
    Language(const Folders& folders, std::string code);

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

[[nodiscard]] std::vector<std::string> language_codes(const Folders& folders);

/// The first of `locales`, as in "fr_FR:el", that there are texts for, and otherwise the fallback.
[[nodiscard]] std::string language_for(const Folders& folders, std::string_view locales);

}  // namespace pegboard
