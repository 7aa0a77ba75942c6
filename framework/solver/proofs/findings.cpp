#include "solver/proofs/findings.hpp"

#include <utility>

namespace pegboard::solver {

Findings::Findings(const Board& board, const Position& start, const Verdict& known)
    : verdict(known), board_(board), start_(start), classes_(board) {
    verdict.best = SIZE_MAX;
    verdict.shortage = Shortage::none;
    verdict.of_figure = start.goal.is_figure();
    offer(known.line);
    if (start.goal.holes.none()) verdict.perfect = Known::no;
    else if (classes_.of(start.pegs) != classes_.of(start.goal.holes)) rule_out_perfect(Proof::classes);
    else if (start.pegs.count() <= start.goal.pegs()) rule_out_perfect(Proof::search);
    rule_out_up_to(0, Proof::none);
}

void Findings::offer(Line line) {
    Position end = after(start_, line);
    for (std::size_t played = SIZE_MAX; std::exchange(played, line.size()) != line.size();) {
        for (const Jump jump : board_.jumps())
            if (is_legal(end.pegs, jump) && end.pegs.count() > end.goal.pegs())
                end = after(end, line.emplace_back(jump));
    }
    const bool perfect = status(board_, end) == Status::perfect;
    if (perfect) verdict.perfect = Known::yes;
    if (!perfect && end.pegs.count() >= verdict.best) return;
    verdict.best = end.pegs.count();
    verdict.line = std::move(line);
}

void Findings::rule_out_up_to(std::size_t pegs, Proof proof) {
    if (pegs > 0) rule_out_perfect(proof);
    if (verdict.of_figure) return;
    if (const std::size_t fewest = std::min(pegs + 1, verdict.best); fewest > verdict.at_least) {
        verdict.at_least = fewest;
        verdict.why_no_fewer = std::max(verdict.why_no_fewer, proof);
    }
    if (!verdict.proven() && classes_.members(start_.pegs, verdict.at_least, 0))
        rule_out_up_to(verdict.at_least, Proof::classes);
}

Goals Findings::goals(std::size_t most) const {
    if (verdict.best == 1 || verdict.of_figure) return {{start_.goal.holes}, start_.goal.pegs()};
    auto endings = classes_.members(start_.pegs, verdict.at_least, most);
    return endings ? Goals{std::move(*endings), verdict.at_least} : Goals{};
}

void Findings::rule_out_perfect(Proof proof) {
    if (verdict.perfect != Known::unknown) return;
    verdict.perfect = Known::no;
    verdict.why_not_perfect = proof;
}

}  // namespace pegboard::solver
