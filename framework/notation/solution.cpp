#include "notation/solution.hpp"

#include <algorithm>

#include "catalog/games.hpp"
#include "notation/solution_text.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

std::string name_of(Notation notation) { return notation_names.at(static_cast<std::size_t>(notation)); }

std::optional<Hole> hole_in(Notation notation, const std::string& text, const Board& board) {
    if (notation == Notation::names) return board.hole_named(text);
    const auto number = to_number<int>(text);
    if (!number) return std::nullopt;
    if (notation == Notation::column_row) return board.hole_at({*number / 10 - 1, *number % 10 - 1});
    const auto hole = static_cast<Hole>(*number - (notation == Notation::from_one ? 1 : 0));
    return hole < board.size() ? std::optional(hole) : std::nullopt;
}

bool are_ends_of_jump(std::optional<Hole> from, std::optional<Hole> to, const Board& board) {
    return from && to && board.jump_between(*from, *to);
}

struct Reading {
    Solution solution;
    std::optional<Problem> mistake;
    /// How many written jumps are jumps of this board, legal or not. It shows the notation even past a mistake.
    std::size_t plausible = 0;
};

Reading read_as(Notation notation, const SolutionText& text, const Source& source, const Board& board,
                Position position) {
    Reading reading{{{}, notation, text.skipped_lines}, std::nullopt};
    const auto hole = [&](const WrittenHole& written) { return hole_in(notation, written.text, board); };
    for (const auto& move : text.moves) {
        for (std::size_t i = 1; i < move.size(); ++i) {
            const auto from = hole(move[i - 1]);
            const auto to = hole(move[i]);
            if (are_ends_of_jump(from, to, board)) ++reading.plausible;
            if (reading.mistake) continue;
            const WrittenHole& blamed = from && !to ? move[i] : move[i - 1];
            try {
                if (!from || !to) throw Problem({"solution.unknown_hole", {{"hole", blamed.text}}});
                reading.solution.line.push_back(legal_jump(board, position.pegs, *from, *to));
                position = after(position, reading.solution.line.back());
            } catch (const Problem& problem) {
                Phrase phrase =
                    Phrase{"solution.illegal", {{"number", reading.solution.line.size() + 1}}}.then(problem.phrase);
                if (notation != Notation::names) phrase = phrase.then({"solution.notation." + name_of(notation)});
                reading.mistake.emplace(std::move(phrase), place_of(blamed, source));
            }
        }
    }
    return reading;
}

}  // namespace

Solution read_solution(const Source& source, const Board& board, const Position& start,
                       std::optional<Notation> notation) {
    std::vector notations{Notation::names, Notation::from_one, Notation::from_zero, Notation::column_row};
    if (notation) notations = {*notation};
    const SolutionText text = find_moves(source, [&](const WrittenHole& from, const WrittenHole& to) {
        return std::ranges::any_of(notations, [&](Notation each) {
            return are_ends_of_jump(hole_in(each, from.text, board), hole_in(each, to.text, board), board);
        });
    });
    if (text.moves.empty() && !text.skipped_lines.empty())
        throw Problem({"solution.no_moves"}, source.place(text.skipped_lines.front() - 1, 0));
    const bool has_numbers = !text.moves.empty() && text.moves.front().front().is_number();
    if (!notation) std::erase_if(notations, [&](Notation each) { return (each == Notation::names) == has_numbers; });

    std::vector<Reading> readings(notations.size());
    std::ranges::transform(notations, readings.begin(),
                           [&](Notation each) { return read_as(each, text, source, board, start); });
    std::ranges::stable_sort(readings, std::greater{}, [](const Reading& reading) {
        return std::pair{reading.solution.line.size(), reading.plausible};
    });
    const Reading& best = readings.front();
    if (best.mistake) throw Problem(*best.mistake);
    if (readings.size() > 1 && !readings[1].mistake && readings[1].solution.line != best.solution.line) {
        const Phrase both{
            "solution.ambiguous",
            {{"first", name_of(best.solution.notation)}, {"second", name_of(readings[1].solution.notation)}}};
        throw Problem(both, place_of(text.moves.front().front(), source));
    }
    return best.solution;
}

}  // namespace pegboard
