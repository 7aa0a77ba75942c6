// What a player carries from one device to another.
#pragma once

#include "platform/folders.hpp"
#include "storage/records.hpp"
#include "storage/save_file.hpp"

namespace pegboard {

struct Parcel {
    struct OwnBoard {
        VariantPtr variant;
        /// Its file, as clean UTF-8.
        std::string text;
    };

    std::vector<OwnBoard> boards{};
    /// Each one's text, by its id.
    std::map<std::string, std::string> packs{};
    /// By their file's name.
    std::map<std::string, Records> records{};
    /// The one played last comes last.
    std::vector<Play> games{};
    /// Whether it was a file of all progress.
    bool is_progress = false;
};

/// One file of all the user's boards, packs, records and games, each as it is stored.
[[nodiscard]] std::string write_progress(const Folders& folders);

/// Reads such a file, a save, a board or a pack. Throws a Problem that points at the mistake.
[[nodiscard]] Parcel read_parcel(const Folders& folders, const std::string& name, const std::string& bytes);

}  // namespace pegboard
