// Breaks text into lines by Unicode's rules, which know that Japanese and Chinese have no spaces.
#pragma once

#include <linebreak.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <string>
#include <vector>

namespace pegboard::frontend {

/// The pieces that a line may end after, each with the spaces that follow it.
[[nodiscard]] inline std::vector<std::string> unbreakable_pieces(const std::string& text) {
    std::string breaks(text.size(), 0);
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), "", breaks.data());
    const auto is_in_a_word = [](char byte) { return byte > ' ' && byte <= '~'; };
    std::vector<std::string> pieces(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        pieces.back() += text[i] == '\n' ? ' ' : text[i];
        // Not at the dash of d2-d4.
        const bool may_break =
            breaks[i] <= LINEBREAK_ALLOWBREAK && !(is_in_a_word(text[i]) && is_in_a_word(text[i + 1]));
        if (may_break && i + 1 < text.size()) pieces.emplace_back();
    }
    return pieces;
}

/// A piece that is too wide for any line, such as a path, is broken wherever the line ends.
template <class Width>
[[nodiscard]] std::vector<std::string> wrapped(const std::string& text, Width width, auto width_of) {
    std::vector<std::string> lines;
    Width used = 0;
    const auto add = [&](const std::string& piece) {
        if (lines.empty() ||
            (used > 0 && used + width_of(boost::trim_right_copy_if(piece, boost::is_any_of(" "))) > width)) {
            lines.emplace_back();
            used = 0;
        }
        lines.back() += piece;
        used += width_of(piece);
    };
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    for (const std::string& piece : unbreakable_pieces(text)) {
        const bool is_too_wide = width_of(piece) > width;
        for (auto first = piece.begin(), end = first; first != piece.end(); first = end) {
            end = is_too_wide ? std::find_if(first + 1, piece.end(), starts_character) : piece.end();
            add({first, end});
        }
    }
    for (std::string& line : lines) boost::trim_if(line, boost::is_any_of(" "));
    std::erase(lines, "");
    return lines;
}

}  // namespace pegboard::frontend
