#pragma once

#include "storage/kept.hpp"
#include "storage/save_file.hpp"

namespace pegboard {

/// Every game that has a jump, and the one that was left on each board.
class SavedGames : public Kept<Play, read_kept_game, write_kept_game> {
public:
    /// Migrates the files that held one board's games together.
    explicit SavedGames(Writer& writer);

    /// Whether another copy of the game has had help with `play`, which is the open one.
    [[nodiscard]] bool was_helped_elsewhere(const Play& play);

    /// The latest game of that problem that is under way. One with the player's own jumps goes first.
    [[nodiscard]] std::optional<Found> unfinished(const Play& problem);
    /// What was in play on this board before the open game. One that was never begun counts only if no other was.
    [[nodiscard]] std::optional<Found> before(const Play& open);

    /// Adds those that are news, behind all that are here.
    void add_all(const std::vector<Found>& games);
    /// Removes the finished games past the latest 200.
    void trim();
};

/// The file of --save.
class SaveFile {
public:
    /// Throws a Problem if `file` holds anything but a save.
    SaveFile(Writer& writer, Path file);

    /// What it held at the start.
    [[nodiscard]] const std::optional<Play>& found() const { return found_; }
    /// If that was under way and `play` is another game, the first write sets the old file aside.
    void keep(const Play& play);
    /// For when what was found is safe elsewhere.
    void release_found() { found_.reset(); }

private:
    Writer& writer_;
    Path file_;
    std::optional<Play> found_;
};

}  // namespace pegboard
