#include <algorithm>
#include <iostream>

#include "pegtool/job.hpp"
#include "protocol/event_json.hpp"
#include "rules/drawing.hpp"
#include "rules/symmetry.hpp"
#include "solver/fewest_moves.hpp"

namespace pegboard {
namespace {

/// The board with each hole's name in its place.
std::string with_names(const Board& board) {
    const auto places = spots(board);
    std::vector<std::string> rows(static_cast<std::size_t>(board.points().back().y) + 1);
    for (Hole hole = 0; hole < board.size(); ++hole) {
        std::string& row = rows[static_cast<std::size_t>(board.points()[hole].y)];
        row.resize(static_cast<std::size_t>(places[hole].x * 4) + 2, ' ');
        row += board.name(hole);
    }
    std::string text;
    for (const std::string& row : rows) text += row + '\n';
    return text;
}

/// What a short search proves to be wrong with the pars that were typed. Those with a line were replayed as they were
/// read.
Warnings doubts_about_pars(const Job& job, const Variant& variant) {
    constexpr double seconds_for_all = 10;
    const Limits limits = limits_from(*job.settings).within(seconds_for_all);
    Warnings doubts;
    for (const Puzzle& puzzle : variant.puzzles) {
        const auto is_typed = [&](const Par& par) { return par.line.empty() && par.start == puzzle.start; };
        const auto par = std::ranges::find_if(variant.pars, is_typed);
        if (par == variant.pars.end()) continue;
        const Shortest shortest =
            solve_in_fewest_moves(variant.board, {puzzle.start}, limits.within(seconds_for_all / 4));
        const auto doubt = [&](const char* key, std::size_t moves) {
            doubts.emplace_back(Phrase{key, {{"id", puzzle.id}, {"given", par->moves}, {"moves", moves}}});
        };
        const std::size_t found = count_moves(shortest.verdict.line);
        if (shortest.verdict.misses_figure()) doubt("puzzle.unsolvable", 0);
        else if (shortest.is_of_best && found < par->moves) doubt("puzzle.wrong_par", found);
        else if (shortest.at_least > par->moves) doubt("puzzle.impossible_par", shortest.at_least);
    }
    return doubts;
}

void print_json(const Job& job, const Variant& variant) {
    const Board& board = variant.board;
    Json warnings = Json::array();
    for (const Problem& warning : variant.warnings) warnings.push_back(job.program.language->say(warning));
    Json puzzles = Json::array();
    for (const Puzzle& puzzle : variant.puzzles) puzzles.push_back(puzzle.id);
    std::cout << text_of({{"board", variant.id},
                          {"name", variant.name.in(job.program.language->code())},
                          {"holes", names(board, holes_in(all_holes(board)))},
                          {"pegs", names(board, holes_in(variant.classic.pegs))},
                          {"jumps", board.jumps().size()},
                          {"symmetries", symmetries(board).size()},
                          {"puzzles", puzzles},
                          {"warnings", warnings}})
              << '\n';
}

std::string figure_of(const Job& job, const Board& board, const Goal& goal) {
    return goal.is_figure() ? job.say({"tool.figure"}) + '\n' + drawn(board, goal.holes) : "";
}

void print_text(const Job& job, const Variant& variant) {
    const Board& board = variant.board;
    const std::string& language = job.program.language->code();
    const auto counted = [&](const char* key, std::size_t count) { return job.say({key, {{"count", count}}}); };
    std::cout << variant.name.in(language) << ": " << counted("menu.holes", board.size()) << ", "
              << counted("menu.pegs", variant.classic.pegs.count()) << ", "
              << counted("tool.jumps", board.jumps().size()) << ", "
              << counted("tool.symmetries", symmetries(board).size()) << "\n\n"
              << drawn(board, variant.classic.pegs) << figure_of(job, board, variant.classic.goal) << '\n'
              << with_names(board);
    for (const auto& [id, name, start, description] : variant.puzzles) {
        const std::string pegs = counted("menu.pegs", start.pegs.count());
        std::cout << '\n'
                  << job.say({"tool.puzzle", {{"id", id}, {"name", name.in(language)}, {"pegs", pegs}}}) << '\n'
                  << drawn(board, start.pegs) << figure_of(job, board, start.goal);
    }
}

}  // namespace

int check(const Job& job) {
    int status = done;
    for (const std::string& board : job.boards) {
        try {
            Variant variant = job.open(board);
            for (const Problem& doubt : doubts_about_pars(job, variant))
                std::cerr << job.program.language->report(variant.warnings.emplace_back(doubt)) << '\n';
            if (!job.json && &board != job.boards.data()) std::cout << '\n';
            (job.json ? print_json : print_text)(job, variant);
        } catch (const Problem& problem) {
            std::cerr << job.program.language->report(problem) << '\n';
            status = bad_input;
        }
    }
    return status;
}

}  // namespace pegboard
