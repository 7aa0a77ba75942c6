// Random play almost never solves a large problem, so its chance cannot be had by playing whole games. Instead a crowd
// plays one jump at a time. Whoever has lost is replaced by a try from the position of another, and the shares of the
// tries that survive each jump multiply to the chance.
#include "solver/grade.hpp"

#include <cmath>
#include <random>
#include <unordered_map>

#include "solver/solve.hpp"

namespace pegboard {
namespace {

class Grader {
public:
    Grader(const Board& board, Limits limits) : board_(board), limits_(std::move(limits)) { limits_.threads = 1; }

    /// Whether a beam of at most `width` finds a line to the goal, or one has been found before.
    bool is_solvable(Position position, std::size_t width = 1024) {
        if (const auto known = solvable_.find(position.pegs); known != solvable_.end()) return known->second;
        const auto is_enough = [has_holes = position.goal.holes.any()](const Verdict& verdict) {
            return (has_holes ? verdict.perfect : verdict.winnable()) != Known::unknown;
        };
        const Line line = solve(board_, {position, {}, is_enough, width, &pagodas_}, limits_).line;
        const bool is_found = solvable_[position.pegs] = is_at_goal(after(position, line));
        if (is_found)
            for (const Jump jump : line) solvable_[(position = after(position, jump)).pegs] = true;
        return is_found;
    }

    double bits_of_luck(const Position& start) {
        // A small problem has few positions to search, so it can have a large crowd.
        const std::size_t size =
            std::max<std::size_t>(48, std::size_t{8192} >> std::min<std::size_t>(start.pegs.count() / 2, 8));
        double bits = 0;
        for (std::vector crowd{start}; !is_at_goal(crowd.front());) {
            std::vector<Position> survivors;
            double tries = 0;
            for (; survivors.size() < size; ++tries) {
                const Position position = any_of(crowd);
                if (const Position next = after(position, any_of(legal_jumps(board_, position))); is_solvable(next))
                    survivors.push_back(next);
            }
            bits += std::log2(tries / static_cast<double>(size));
            crowd = std::move(survivors);
        }
        return bits;
    }

    void count_along_a_line(Position position, Grade& grade) {
        while (!is_at_goal(position)) {
            Line good = legal_jumps(board_, position);
            const auto fatal = std::erase_if(good, [&](Jump jump) { return !is_solvable(after(position, jump)); });
            grade.forced += good.size() == 1 && fatal > 0 ? 1 : 0;
            grade.fatal += fatal;
            position = after(position, any_of(good));
        }
    }

private:
    template <class Thing>
    Thing any_of(const std::vector<Thing>& things) {
        return things[random_() % things.size()];
    }

    const Board& board_;
    Limits limits_;
    std::mt19937 random_;
    std::vector<solver::Pagoda> pagodas_;
    std::unordered_map<Pegs, bool> solvable_;
};

}  // namespace

std::optional<Grade> grade(const Board& board, const Position& start, const Limits& limits) {
    Grader grader(board, limits);
    if (!grader.is_solvable(start, SIZE_MAX)) return std::nullopt;
    Grade grade{std::round(grader.bits_of_luck(start) * 10) / 10};
    grader.count_along_a_line(start, grade);
    return limits.is_spent() ? std::nullopt : std::optional(grade);
}

}  // namespace pegboard
