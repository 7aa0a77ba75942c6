// What the commands that take packs share.
#pragma once

#include "content/packs.hpp"
#include "pegtool/search.hpp"

namespace pegboard {

/// By its id, its file or a day. Reports its warnings.
[[nodiscard]] PackPtr open_pack(const Job& job, const std::string& name);

/// The pack's own if that has a line, and otherwise what a search finds in time.
[[nodiscard]] std::optional<Par> par_and_line(const Pack::Entry& entry, const Search& search);

}  // namespace pegboard
