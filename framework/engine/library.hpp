#pragma once

#include "catalog/collection.hpp"
#include "engine/scribe.hpp"

namespace pegboard {

/// Owns the boards, and reads their files again when they change.
///
/// A few times a second it looks at the stamps of the user's folders and of the board in play. That needs no special
/// case for editors that save by renaming, for links or for network disks. The watcher tells of all other boards.
class Library {
public:
    Library(GameBus& bus, Scribe& scribe) : bus_(bus), scribe_(scribe) {}

    // One of these three comes first, and returns the board to start on.
    /// By an id or a path. Throws a Problem if there is none, or it is broken.
    VariantPtr open(const std::string& id_or_file);
    /// For a save. A board that has only the id of one here gets an id of its own.
    VariantPtr adopt(const VariantPtr& saved);
    /// For the game played last: its board as the file has it now.
    VariantPtr find_again(const VariantPtr& kept);

    /// Announces the boards and what is wrong with them, and starts to watch.
    void begin();

    void on(const State& state);
    /// Keeps its boards and packs, and asks for its games, or else for the board that it is.
    void on(const Delivery& delivery);

private:
    VariantPtr add(BoardFile guest);
    void read_now();
    void look();
    void read_again();

    GameBus& bus_;
    Scribe& scribe_;
    const Platform& platform_ = scribe_.platform();
    std::shared_ptr<const Collection> collection_ = std::make_shared<Collection>();
    VariantPtr in_play_;
    /// What was seen at the last look.
    std::vector<Stamp> stamps_;
    bool has_changed_ = false;
    bool is_reading_ = false;
};

}  // namespace pegboard
