#pragma once

#include "catalog/draft.hpp"
#include "text/yaml.hpp"

namespace pegboard {

/// The editor's last draft of each kind.
struct Drafts {
    std::optional<Draft> board;
    /// As it is read it has no canvas, and is for the board whose `records_name` is `position_on`.
    std::optional<Draft> position;
    std::string position_on;
    /// The one that was in the editor when the game last ran.
    std::optional<Draft::Kind> open;

    [[nodiscard]] static Drafts read(const Yaml& root);
    [[nodiscard]] std::string text() const;
};

}  // namespace pegboard
