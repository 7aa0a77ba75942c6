#pragma once

#include "solver/proofs/classes.hpp"
#include "solver/proofs/verdict.hpp"

namespace pegboard::solver {

/// The endings that would improve on a verdict.
struct Goals {
    std::vector<Pegs> endings;
    /// They are all the improvements with this many pegs or fewer. 0 if even the smallest are too many to list.
    std::size_t up_to = 0;
};

/// The verdict so far. Lines bring its best down, and proofs bring its bound up. It rules out by class on its own.
class Findings {
public:
    Findings(const Board& board, const Position& start, const Line& known);

    /// Plays `line` out, and takes it if it is better.
    void offer(Line line);
    /// Notes that no ending of up to `pegs` pegs is better than the line in hand.
    void rule_out_up_to(std::size_t pegs, Proof proof);

    [[nodiscard]] Goals goals(std::size_t most) const;
    /// The finish, while it is still in question.
    [[nodiscard]] std::optional<Hole> aim() const;

    Verdict verdict;

private:
    [[nodiscard]] Pegs finish() const { return Pegs{}.set(start_.finish.value_or(0)); }
    void rule_out_perfect(Proof proof);

    const Board& board_;
    Position start_;
    Classes classes_;
};

}  // namespace pegboard::solver
