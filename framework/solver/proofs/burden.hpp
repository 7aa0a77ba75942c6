// A burden is to moves what a pagoda function is to jumps. It weighs the pegs, and the Merson regions that are full, so
// that no move sheds more than a known amount. What is still to be shed then tells how many moves that must take.
//
// The classic bounds are burdens: one move for each full corner or region, and one for every so many pegs of a type.
// So is a pagoda function, upside down. A linear program finds the mixture that says the most about a position.
#pragma once

#include "rules/position.hpp"
#include "solver/machine/linear_program.hpp"

namespace pegboard::solver {

/// Its weights' magnitudes sum to at most `max_burden`.
struct Burden {
    std::vector<int> of_hole, of_region;
    /// The most that a move can shed.
    int per_move = 0;
};

/// So that three such sums still fit in a lane.
inline constexpr int max_burden = 10'000;

class BurdenFinder {
public:
    /// For the moves from a position on to any of `ends` or, `backwards`, to it from one of them.
    BurdenFinder(const Board& board, std::vector<Pegs> regions, std::span<const Pegs> ends, Way way,
                 const Budget& budget);

    /// The one that asks the most moves of `pegs`, if that is more than `moves`.
    [[nodiscard]] std::optional<Burden> asking_more(const Pegs& pegs, std::size_t moves);

private:
    void add_jumps();
    void add_moves();
    void add_ends(std::span<const Pegs> ends);
    /// In whole numbers, and true whatever the `heights` are, so nothing rests on the program's rounding.
    [[nodiscard]] int most_shed(const Burden& burden, std::span<const int> heights) const;

    // The program's rows. Those before them, one for each hole, count the pegs that it loses.
    [[nodiscard]] std::size_t traffic_row(Hole hole) const { return board_.size() + hole; }
    [[nodiscard]] std::size_t region_row(std::size_t region) const { return 2 * board_.size() + region; }
    [[nodiscard]] std::size_t ends_row() const { return region_row(regions_.size()); }
    [[nodiscard]] std::size_t type_row(std::size_t type) const { return ends_row() + 1 + type; }
    [[nodiscard]] std::size_t prey_row(std::size_t prey) const { return type_row(types_.count) + prey; }

    /// A peg stays among the holes of one type. A prey is a hole that a type can jump over.
    struct Types {
        explicit Types(const Board& board);

        std::size_t count = 0;
        std::vector<std::size_t> of_hole, of_prey, prey_of_jump;
    };

    const Board& board_;
    std::vector<Pegs> regions_;
    double sign_;
    Types types_;
    LinearProgram program_;
};

}  // namespace pegboard::solver
