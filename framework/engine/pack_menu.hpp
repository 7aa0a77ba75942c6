// The browser of packs.
#pragma once

#include "engine/scene.hpp"

namespace pegboard {

/// The packs or one pack's puzzles, whichever was last browsed.
[[nodiscard]] std::vector<MenuItem> pack_menu(const Scene& scene);
/// For an open pack: its name, and how much of it is solved.
[[nodiscard]] std::string heading_of_pack_menu(const Scene& scene);
/// What leads there from the Position menu: the course, the day's puzzle and the packs.
[[nodiscard]] std::vector<MenuItem> ways_to_packs(const Scene& scene);

[[nodiscard]] std::string name_of(const Scene& scene, const InPack& place);
[[nodiscard]] Sketch sketch_of(const Board& board, const Position& position);

}  // namespace pegboard
