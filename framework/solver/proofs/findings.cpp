#include "solver/proofs/findings.hpp"

#include <utility>

namespace pegboard::solver {

Findings::Findings(const Board& board, const Position& start, const Line& known)
    : board_(board), start_(start), classes_(board) {
    verdict.best = SIZE_MAX;
    if (!start_.finish) verdict.perfect = Known::no;
    else if (classes_.of(start_.pegs) != classes_.of(finish())) rule_out_perfect(Proof::classes);
    offer(known);
    rule_out_up_to(0, Proof::none);
}

void Findings::offer(Line line) {
    Position end = after(start_, line);
    for (std::size_t played = SIZE_MAX; std::exchange(played, line.size()) != line.size();) {
        for (const Jump jump : board_.jumps())
            if (is_legal(end.pegs, jump)) end = after(end, line.emplace_back(jump));
    }
    const bool perfect = status(board_, end) == Status::perfect;
    if (perfect) verdict.perfect = Known::yes;
    if (!perfect && end.pegs.count() >= verdict.best) return;
    verdict.best = end.pegs.count();
    verdict.line = std::move(line);
}

void Findings::rule_out_up_to(std::size_t pegs, Proof proof) {
    if (pegs > 0) rule_out_perfect(proof);
    if (const std::size_t fewest = std::min(pegs + 1, verdict.best); fewest > verdict.at_least) {
        verdict.at_least = fewest;
        verdict.why_no_fewer = std::max(verdict.why_no_fewer, proof);
    }
    if (!verdict.proven() && classes_.members(start_.pegs, verdict.at_least, 0))
        rule_out_up_to(verdict.at_least, Proof::classes);
}

Goals Findings::goals(std::size_t most) const {
    if (verdict.best == 1) return {{finish()}, 1};
    Goals goals;
    for (std::size_t pegs = verdict.at_least; pegs < verdict.best; ++pegs) {
        const auto members = classes_.members(start_.pegs, pegs, most - goals.endings.size());
        if (!members) break;
        goals.endings.insert(goals.endings.end(), members->begin(), members->end());
        goals.up_to = pegs;
    }
    return goals;
}

std::optional<Hole> Findings::aim() const { return verdict.perfect == Known::unknown ? start_.finish : std::nullopt; }

void Findings::rule_out_perfect(Proof proof) {
    if (verdict.perfect != Known::unknown) return;
    verdict.perfect = Known::no;
    verdict.why_not_perfect = proof;
}

}  // namespace pegboard::solver
