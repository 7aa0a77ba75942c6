#pragma once

#include "engine/scribe.hpp"
#include "storage/save_file.hpp"

namespace pegboard {

/// The one owner of kept games: the game on each board, the one that it replaced, and the file named by --save.
class Keeper {
public:
    Keeper(GameBus& bus, Scribe& scribe) : bus_(bus), scribe_(scribe) {}

    /// Also keeps the game in `file`. Throws a Problem if that would overwrite anything but a save.
    void save_to(const Path& file);
    /// The game played last, on any board or on any shape of `variant`.
    [[nodiscard]] std::optional<Play> last_game(const Variant* variant = nullptr);
    [[nodiscard]] std::string saved_game() const { return write_save(*in_play_); }

    void on(const GameWanted& wanted);
    void on(const Played& played);

private:
    // Each returns the game that comes into play.
    Play take_deal(const Play& play);
    Play take_kept(const Play& otherwise);
    Play take_edit(const Play& carried);

    /// That deal with its jumps, if it is under way.
    [[nodiscard]] Play as_kept(const Play& fresh);
    /// Puts `play` on its shelf, and sets `left` aside there.
    void shelve(const Play& play, const std::optional<Play>& left);
    /// The one that was left there, if it had begun. No menu leads to it, so it is set aside for Reopen.
    [[nodiscard]] std::optional<Play> game_on_older_shape(const Play& play);
    Stored<Shelf>& shelf_of(const Play& play);

    GameBus& bus_;
    Scribe& scribe_;
    const Folders& folders_ = scribe_.platform().folders;
    std::map<std::string, Stored<Shelf>> shelves_;
    std::optional<Play> in_play_;
    /// The game last left on each board in this run, whatever its shape.
    std::map<std::string, std::optional<Play>> left_;
    Path save_file_;
    /// Whether the game in play was made by an edit, which is no reason to empty the save.
    bool came_by_edit_ = false;
};

}  // namespace pegboard
