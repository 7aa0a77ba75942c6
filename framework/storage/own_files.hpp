// The boards and packs that the game puts among the player's own. They are known by content: one that is there already
// is not added again, and another under a taken id gets a number. Nothing is overwritten.
#pragma once

#include "content/puzzle_entry.hpp"
#include "storage/stored_file.hpp"

namespace pegboard {

/// Its directions go by a shipped set's id where they are one.
[[nodiscard]] std::string board_text(const Folders& folders, const Variant& variant);

/// `kind` is "boards" or "packs". Returns the id that the file has.
std::string add_own_file(StoredFiles& files, const std::string& kind, const std::string& id, const std::string& text);

/// A puzzle of the pack that the editor saves to. It is just text, so it stays whatever becomes of its board.
struct SavedPosition {
    [[nodiscard]] static SavedPosition of(const Variant& variant, const Position& start, const std::string& name);

    std::string name, board, finish;
    std::vector<std::string> layout;
};

/// Nothing if someone has typed in the pack, which shows as a difference from how the editor would write it.
[[nodiscard]] std::optional<std::vector<SavedPosition>> positions_in(const std::string& pack_text);

inline constexpr std::size_t most_in_a_pack = 100;

struct SavedPack {
    std::string name, text;
};

/// To the first such pack that has room, or a new one called `title`. Nothing if that would be past `most_packs`.
std::optional<SavedPack> add_position(StoredFiles& files, const SavedPosition& position, const std::string& title,
                                      std::size_t most_packs = SIZE_MAX);

}  // namespace pegboard
