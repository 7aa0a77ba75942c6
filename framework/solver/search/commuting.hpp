// Spares most of the duplicates in a layer. Two jumps that share no hole can be played in either order, so after a
// jump there is no need to try those that could have come before it and rank lower.
//
// Sound wherever no earlier layer has lost a position that matters. Of the jumps that can come last on the way to a
// position, take one of the highest rank. Were it left out, the jump noted before it would outrank it and could also
// come last. Mirror images of a jump share a rank, so this holds whichever image of a position is kept.
#pragma once

#include <map>

#include "rules/symmetry.hpp"
#include "solver/machine/bits.hpp"

namespace pegboard::solver {

class Commuting {
public:
    Commuting(const Board& board, std::span<const Symmetry> group);

    /// One bit for each jump: whether it is worth trying after the one that `note` names.
    [[nodiscard]] const Word* worth_trying_after(Note note) const { return &masks_[note * words_]; }
    /// The note that names `jump`. Notes grow with rank, so of a position's notes the highest leaves out the most. It
    /// is 0, which names none, on a board with too many jumps for the table.
    [[nodiscard]] Note note_for(Jump jump) const { return notes_.empty() ? 0 : notes_.at(jump); }

private:
    std::size_t words_;
    std::vector<Word> masks_;
    std::map<Jump, Note> notes_;
};

}  // namespace pegboard::solver
