#pragma once

#include "catalog/play.hpp"
#include "text/yaml.hpp"

namespace pegboard {

/// A save holds its board's geometry, so it opens where the board's file is missing or has changed.
[[nodiscard]] std::string write_save(const Play& play);

/// Replays the jumps by the rules. Throws a Problem that points at whatever is wrong.
[[nodiscard]] Play read_save(const Yaml& root);

/// What is kept for one board and shape. Its file is a save of `game`, with the rest in keys of its own.
struct Shelf {
    std::optional<Play> game;
    /// What Reopen goes back to.
    std::optional<Play> replaced;

    /// After a jump. `before` is what this copy of the game knew; anything else here is another's, and is set aside.
    void advance(const Play& play, const std::optional<Play>& before);
    /// After a deal, which sets `left` aside.
    void deal(const Play& play, const std::optional<Play>& left);
    /// After anything else, which never replaces a game.
    void follow(const Play& play);

    [[nodiscard]] static Shelf read(const Yaml& root);
    [[nodiscard]] std::string text() const;
};

/// The file name for the shelf of `variant`: its id, and a checksum that tells two shapes of one id apart.
[[nodiscard]] std::string stored_name(const Variant& variant);

}  // namespace pegboard
