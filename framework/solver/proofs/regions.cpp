#include "solver/proofs/regions.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace pegboard::solver {

std::vector<Pegs> merson_regions(const Board& board) {
    constexpr std::size_t largest = 7;  // a hexagon, on a triangular lattice
    constexpr std::size_t most = 64;
    std::vector<Pegs> regions;
    std::vector<Pegs> growing;
    for (Hole hole = 0; hole < board.size(); ++hole) growing.push_back(Pegs{}.set(hole));
    for (std::size_t size = 1; size <= largest; ++size) {
        std::unordered_set<Pegs> seen;
        for (const Pegs& holes : std::exchange(growing, {})) {
            const auto is_inside = [&](const Pegs& region) { return (region & holes) == region; };
            if (regions.size() == most || !seen.insert(holes).second || std::ranges::any_of(regions, is_inside))
                continue;
            const auto gets_in = [&](Jump jump) { return holes[jump.over] && !holes[jump.from] && !holes[jump.to]; };
            const auto leak = std::ranges::find_if(board.jumps(), gets_in);
            if (leak == board.jumps().end()) regions.push_back(holes);
            else  // one of its two ends must join
                for (const Hole end : {leak->from, leak->to}) growing.push_back(Pegs(holes).set(end));
        }
    }
    return regions;
}

}  // namespace pegboard::solver
