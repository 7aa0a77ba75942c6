// Closes in on the best result from both sides: beams of growing width find lines, and proofs rule out endings.
#include "solver/solve.hpp"

#include "solver/beam.hpp"
#include "solver/classes.hpp"

namespace pegboard {
namespace {

using namespace solver;

/// The verdict so far, and the endings that would still improve it.
class Findings {
public:
    Findings(const Board& board, const Question& question) : board_(board), start_(question.position), classes_(board) {
        verdict.best = SIZE_MAX;
        if (!start_.finish) verdict.perfect = false;
        else if (classes_.of(start_.pegs) != classes_.of(finish())) rule_out_perfect(Proof::classes);
        offer(question.known);
        rule_out_up_to(0, Proof::none);
    }

    /// Plays `line` out, and takes it if it is better.
    void offer(Line line) {
        Position end = after(start_, line);
        for (std::size_t played = SIZE_MAX; std::exchange(played, line.size()) != line.size();) {
            for (const Jump jump : board_.jumps())
                if (is_legal(end.pegs, jump)) end = after(end, line.emplace_back(jump));
        }
        const bool perfect = status(board_, end) == Status::perfect;
        if (perfect) verdict.perfect = true;
        if (!perfect && end.pegs.count() >= verdict.best) return;
        verdict.best = end.pegs.count();
        verdict.line = std::move(line);
    }

    /// Notes that no ending of up to `pegs` pegs is better than the line in hand.
    void rule_out_up_to(std::size_t pegs, Proof proof) {
        if (pegs > 0) rule_out_perfect(proof);
        if (const std::size_t fewest = std::min(pegs + 1, verdict.best); fewest > verdict.at_least) {
            verdict.at_least = fewest;
            verdict.why_no_fewer = std::max(verdict.why_no_fewer, proof);
        }
        if (!verdict.proven() && classes_.members(start_.pegs, verdict.at_least, 0))
            rule_out_up_to(verdict.at_least, Proof::classes);
    }

    struct Goals {
        std::vector<Pegs> endings;
        /// They are all that would be an improvement with this many pegs or fewer.
        std::size_t up_to = 0;
    };

    [[nodiscard]] Goals goals() const {
        if (verdict.best == 1) return {{finish()}, 1};
        Goals goals;
        for (std::size_t pegs = verdict.at_least; pegs < verdict.best; ++pegs) {
            const auto members = classes_.members(start_.pegs, pegs, Sieve::max_goals - goals.endings.size());
            if (!members) break;
            goals.endings.insert(goals.endings.end(), members->begin(), members->end());
            goals.up_to = pegs;
        }
        return goals;
    }

    [[nodiscard]] std::optional<Hole> aim() const { return verdict.perfect ? std::nullopt : start_.finish; }

    Verdict verdict;

private:
    [[nodiscard]] Pegs finish() const { return Pegs{}.set(start_.finish.value_or(0)); }

    void rule_out_perfect(Proof proof) {
        if (verdict.perfect) return;
        verdict.perfect = false;
        verdict.why_not_perfect = proof;
    }

    const Board& board_;
    Position start_;
    Classes classes_;
};

/// Runs one beam, offers its best line, and tells whether it was a complete search.
using Sweep = std::function<bool(std::size_t width, Sieve* sieve)>;

template <class Key>
Sweep sweep_with(const Board& board, const Position& start, Budget& budget, Findings& findings) {
    const auto space = std::make_shared<Space<Key>>(board, symmetries_keeping(board, start), budget);
    return [space, &start, &findings](std::size_t width, Sieve* sieve) {
        const Beam<Key> beam =
            search_beam(*space, start.pegs, width, Scatter<Key>(space->board, findings.aim()), sieve);
        const Block<Key>& last = beam.layers.back();
        const Key* end =
            std::ranges::find_if(last, [&](const Key& pegs) { return start.finish && pegs.has(*start.finish); });
        findings.offer(
            space->line_to(end == last.end() ? last[0] : *end, std::span(beam.layers).first(beam.layers.size() - 1)));
        return beam.complete;
    };
}

/// On the largest boards even a narrow beam takes seconds, and a first line is wanted sooner.
std::size_t first_width(const Board& board) { return board.size() > 128 ? 1 : 16; }

/// On a board that could be searched to the end, a beam that has failed a few times is usually failing because there
/// is no line, and then every width short of a complete search is wasted.
std::size_t wider(std::size_t width, const Board& board) {
    if (board.size() > 64) return width * 4;
    return width * (width == 1024 ? 128 : 8);
}

bool answers(const Verdict& verdict, const Question& question) {
    return verdict.settled() || (question.is_enough && question.is_enough(verdict));
}

void close_in(const Board& board, const Question& question, Budget& budget, Findings& findings) {
    // Narrower beams are over sooner than a linear program is set up.
    constexpr std::size_t narrowest_sifted = 500;
    const auto is_done = [&] { return answers(findings.verdict, question); };
    if (is_done()) return;
    const Sweep sweep = with_bits_for(
        board, [&](auto key) { return sweep_with<decltype(key)>(board, question.position, budget, findings); });
    Sieve sieve(board, budget);
    Findings::Goals goals;
    for (std::size_t width = first_width(board); width <= question.max_width; width = wider(width, board)) {
        while (width >= narrowest_sifted) {
            auto wanted = findings.goals();
            if (wanted.endings != goals.endings) sieve.aim(question.position.pegs, wanted.endings);
            goals = std::move(wanted);
            if (goals.up_to == 0) break;
            if (sieve.has_goals() && !sweep(width, &sieve)) break;
            findings.rule_out_up_to(goals.up_to, sieve.has_goals() ? Proof::search : Proof::pagoda);
            if (is_done()) return;
        }
        if (is_done()) return;
        // The sieve also drops the way to any improvement that has more pegs than its goals.
        const bool sieve_covers_all = goals.up_to > 0 && goals.up_to + 1 >= findings.verdict.best;
        if (!sieve_covers_all && sweep(width, nullptr)) findings.rule_out_up_to(board.size(), Proof::search);
        if (is_done()) return;
    }
}

}  // namespace

Verdict solve(const Board& board, const Question& question, const Limits& limits) {
    Findings findings(board, question);
    findings.verdict.shortage = within(limits, [&](Budget& budget) { close_in(board, question, budget, findings); });
    return findings.verdict;
}

}  // namespace pegboard
