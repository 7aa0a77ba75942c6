#pragma once

#include <map>

#include "text/yaml.hpp"

namespace pegboard {

/// The settings that a player has changed in play. They have a file of their own, so that the user's pegboard.yaml,
/// with its comments, is never rewritten.
struct ChosenSettings {
    std::map<std::string, std::string> values;

    [[nodiscard]] static ChosenSettings read(const Yaml& root);
    [[nodiscard]] std::string text() const;
};

}  // namespace pegboard
