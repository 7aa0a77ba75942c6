#pragma once

#include "engine/scribe.hpp"

namespace pegboard {

/// Puts what the editor has made among the player's boards and packs. It chooses the files' names, and never one that
/// has anything of anybody's in it. Each function throws a Problem if there is no room.
class Publisher {
public:
    Publisher(GameBus& bus, Scribe& scribe) : bus_(bus), scribe_(scribe) {}

    /// And plays it.
    void add_board(const Draft& draft, const Language& language, const Sender& sender);
    void add_puzzle(const Draft& draft, const Language& language);

private:
    /// As it will be once all has been written.
    [[nodiscard]] std::optional<std::string> text_of(const Path& file) const;
    void write(const Path& file, const std::string& text);

    GameBus& bus_;
    Scribe& scribe_;
    const Folders& folders_ = scribe_.platform().folders;
    /// What still waits to be written, after each earlier text that the file may have meanwhile.
    std::map<Path, std::vector<std::string>> unwritten_;
};

}  // namespace pegboard
