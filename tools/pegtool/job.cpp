#include "pegtool/job.hpp"

#include <iostream>
#include <random>

#include "catalog/board_file.hpp"
#include "catalog/catalog.hpp"
#include "catalog/picture.hpp"
#include "notation/solution.hpp"
#include "text/words.hpp"

namespace pegboard {

Variant Job::open(const std::string& board) const {
    Lookup lookup = lookup_in(program.folders);
    Variant variant = read_board_file(locate_board(program.folders, board), lookup);
    for (const Problem& warning : variant.warnings) std::cerr << program.language->report(warning) << '\n';
    return variant;
}

Deal Job::position(const Variant& variant) const {
    const Board& board = variant.board;
    Deal dealt = deal(variant, seeded(game.value_or(classic_game), std::random_device{}()));
    Position& start = dealt.start;
    if (pegs) {
        Pegs placed;
        for (const std::string& name : split(*pegs, ", ;\n")) placed.set(hole_called(board, name));
        if (placed.none()) throw Problem({"usage.no_pegs"});
        start = game ? Position{placed, start.finish} : start_with(board, placed);
    }
    if (finish) start.finish = hole_called(board, *finish);
    if (after) start = pegboard::after(start, read_solution(Source("--after", *after), board, start).line);
    if (pegs || after) dealt.solution.clear();
    return dealt;
}

std::string written_as_moves(const Board& board, std::span<const Jump> line) {
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (i == 0 || line[i].from != line[i - 1].to) text += (i == 0 ? "" : ", ") + board.name(line[i].from);
        text += '-' + board.name(line[i].to);
    }
    return text;
}

std::string drawn(const Board& board, const Pegs& pegs) {
    std::string text;
    for (const std::string& row : draw_picture(board, pegs)) text += "  " + row + '\n';
    return text;
}

}  // namespace pegboard
