#include "rules/challenge.hpp"

namespace pegboard {

std::optional<Challenge> make_challenge(const Board& board, std::size_t pegs, std::uint64_t seed,
                                        std::uint64_t patience) {
    constexpr std::size_t max_jumps_examined = 30'000'000;
    constexpr std::size_t max_width = 4096;
    if (pegs < 1 || pegs >= board.size()) return std::nullopt;
    std::vector<Pegs> singles(board.size());
    for (Hole hole = 0; hole < board.size(); ++hole) singles[hole].set(hole);
    Grower grower(board, seed);
    for (std::size_t width = 1; width <= max_width; width *= 4) {
        const std::uint64_t effort = std::uint64_t{width} * pegs * board.jumps().size();
        if (effort > patience || (width > 1 && effort > max_jumps_examined)) break;
        if (const auto starts = grower.grow(singles, pegs, width); !starts.empty()) return starts.front();
    }
    return std::nullopt;
}

}  // namespace pegboard
