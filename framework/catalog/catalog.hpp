#pragma once

#include "catalog/directions.hpp"
#include "catalog/variant.hpp"
#include "platform/folders.hpp"

namespace pegboard {

/// The boards that can be chosen, in the order in which they are offered.
struct Catalog {
    std::vector<VariantPtr> variants;

    /// Null if there is none.
    [[nodiscard]] VariantPtr find(std::string_view id) const;
    /// Throws a Problem that lists the boards there are.
    [[nodiscard]] VariantPtr at(std::string_view id) const;
};

/// The board files that are shipped, then the user's. The user's file wins where two have one id.
[[nodiscard]] std::vector<Path> board_files(const Folders& folders);

[[nodiscard]] Lookup lookup_in(const Folders& folders);

/// The file that an id or a path on the command line means. Throws a Problem that lists the boards there are.
[[nodiscard]] Path locate_board(const Folders& folders, const std::string& id_or_file);

}  // namespace pegboard
