#include <iostream>

#include "pegtool/job.hpp"
#include "protocol/event_json.hpp"
#include "rules/drawing.hpp"
#include "rules/symmetry.hpp"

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

void print_text(const Job& job, const Variant& variant) {
    const Board& board = variant.board;
    const std::string& language = job.program.language->code();
    const auto counted = [&](const char* key, std::size_t count) { return job.say({key, {{"count", count}}}); };
    std::cout << variant.name.in(language) << ": " << counted("menu.holes", board.size()) << ", "
              << counted("menu.pegs", variant.classic.pegs.count()) << ", "
              << counted("tool.jumps", board.jumps().size()) << ", "
              << counted("tool.symmetries", symmetries(board).size()) << "\n\n"
              << drawn(board, variant.classic.pegs) << '\n'
              << with_names(board);
    for (const auto& [id, name, start] : variant.puzzles) {
        const std::string pegs = counted("menu.pegs", start.pegs.count());
        std::cout << '\n'
                  << job.say({"tool.puzzle", {{"id", id}, {"name", name.in(language)}, {"pegs", pegs}}}) << '\n'
                  << drawn(board, start.pegs);
    }
}

}  // namespace

int check(const Job& job) {
    int status = done;
    for (const std::string& board : job.boards) {
        try {
            const Variant variant = job.open(board);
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
