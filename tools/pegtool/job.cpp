#include "pegtool/job.hpp"

#include <iostream>
#include <random>

#include "catalog/board_file.hpp"
#include "catalog/catalog.hpp"
#include "catalog/picture.hpp"
#include "notation/solution.hpp"

namespace pegboard {

Variant Job::open(const std::string& board) const {
    Lookup lookup = lookup_in(program.folders);
    Variant variant = read_board_file(locate_board(program.folders, board), lookup);
    for (const Problem& warning : variant.warnings) std::cerr << program.language->report(warning) << '\n';
    return variant;
}

Deal Job::position(const Variant& variant) const {
    const Board& board = variant.board;
    const Deal named = deal(variant, seeded(game.value_or(classic_game), std::random_device{}()));
    Deal dealt = altered(board, named, alteration, game.has_value());
    if (!after) return dealt;
    return {"", pegboard::after(dealt.start, read_solution(Source("--after", *after), board, dealt.start).line)};
}

std::string drawn(const Board& board, const Pegs& pegs) {
    std::string text;
    for (const std::string& row : draw_picture(board, pegs)) text += "  " + row + '\n';
    return text;
}

}  // namespace pegboard
