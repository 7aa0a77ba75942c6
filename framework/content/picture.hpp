#pragma once

#include "rules/position.hpp"
#include "text/yaml.hpp"

namespace pegboard {

/// The characters that a picture is drawn with.
struct Legend {
    char32_t peg = 'o';
    char32_t empty = '_';
    char32_t none = '.';
};

/// `legend` may be null.
[[nodiscard]] Legend read_legend(const Yaml* legend);

struct Picture {
    /// As `normalised` gives them.
    std::vector<Point> holes;
    Pegs pegs;
};

/// Reads a `layout`: a block of text or a list of rows. Throws a Problem that points at the offending mark.
[[nodiscard]] Picture read_picture(const Yaml& layout, Lattice lattice, const Legend& legend, Warnings& warnings);

/// Rows with a space between marks, staggered on a triangular lattice, that `read_picture` reads back exactly.
[[nodiscard]] std::vector<std::string> draw_picture(const Board& board, const Pegs& pegs);
/// The same for people, with the goal's holes as `O` and `=`.
[[nodiscard]] std::vector<std::string> draw_picture(const Board& board, const Position& position);

}  // namespace pegboard
