#include "solver/search/commuting.hpp"

#include <algorithm>

namespace pegboard::solver {
namespace {

constexpr std::size_t max_noted_jumps = 1024;

bool share_a_hole(Jump a, Jump b) {
    return std::ranges::any_of(std::array{a.from, a.over, a.to},
                               [&](Hole hole) { return hole == b.from || hole == b.over || hole == b.to; });
}

}  // namespace

Commuting::Commuting(const Board& board, std::span<const Symmetry> group)
    : words_(board.jumps().size() / 64 + 1), masks_(words_, ~Word{0}) {
    const std::vector<Jump>& jumps = board.jumps();
    if (jumps.size() > max_noted_jumps) return;
    // A jump ranks as its last image in reading order, so jumps from the rim rank high. That leaves out the most.
    std::vector<std::pair<Jump, Jump>> ranked;
    for (const Jump jump : jumps) {
        Jump& rank = ranked.emplace_back(jump, jump).first;
        for (const Symmetry& symmetry : group) rank = std::max(rank, image(symmetry, jump));
    }
    auto in_order = ranked;
    std::ranges::sort(in_order);
    masks_.resize((jumps.size() + 1) * words_);
    for (Note note = 0; const auto& [last_rank, last] : in_order) {
        notes_[last] = ++note;
        for (std::size_t next = 0; next < jumps.size(); ++next)
            if (ranked[next].first >= last_rank || share_a_hole(last, jumps[next]))
                masks_[note * words_ + next / 64] |= Word{1} << next % 64;
    }
}

}  // namespace pegboard::solver
