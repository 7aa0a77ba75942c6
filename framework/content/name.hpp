#pragma once

#include "text/language.hpp"

namespace pegboard {

/// A name or a description, in each language that its author gave. The one under "" serves all others.
struct Name {
    std::map<std::string, std::string> by_language;
    /// Of a shipped name: where the catalogues have it. Nobody else's words are translated.
    const char* context = nullptr;

    [[nodiscard]] const std::string& plain() const { return by_language.at(""); }
    [[nodiscard]] std::string in(const Language& language) const;
    /// For a file of the user's, where a shipped name has to carry its translation with it.
    [[nodiscard]] Name copy_with(const Language& language) const;

    friend bool operator==(const Name& a, const Name& b) { return a.by_language == b.by_language; }
};

}  // namespace pegboard
