// Cuts a line of a written solution into holes, arrows, words and marks.
#pragma once

#include "notation/solution_text.hpp"

namespace pegboard {

struct Token {
    enum class Kind { name, number, arrow, word, mark };

    Kind kind;
    WrittenHole written;

    [[nodiscard]] bool is_hole() const { return kind == Kind::name || kind == Kind::number; }
    [[nodiscard]] bool is_mark_among(std::string_view marks) const {
        return kind == Kind::mark && marks.find(written.text) != std::string_view::npos;
    }
};

using Tokens = std::vector<Token>;

/// Leaves out comments, remarks in brackets, words such as "from", and the jumped peg of "4 over 2 to 1".
[[nodiscard]] Tokens tokenise(const std::string& line, std::size_t line_index);

}  // namespace pegboard
