#include "notation/solution_text.hpp"

#include <algorithm>
#include <map>

#include "notation/solution_tokens.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

using enum Token::Kind;

bool has(const Tokens& tokens, Token::Kind kind) {
    return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

/// "1 - 5-17" shows that it starts with a line number only by the lines around it, which count 1, 2, 3.
void drop_counting_numbers(std::vector<Tokens>& lines) {
    std::vector<std::pair<Tokens*, Tokens::iterator>> counters;
    for (Tokens& line : lines) {
        const auto is_said = [](const Token& token) { return token.is_hole() || token.kind == word; };
        const auto first = std::ranges::find_if(line, is_said);
        const auto second = first == line.end() ? first : std::find_if(first + 1, line.end(), is_said);
        if (second == line.end() || !first->is_hole() || !second->is_hole()) continue;
        if (to_number<std::size_t>(first->written.text) != counters.size() + 1 ||
            std::ranges::count_if(line, &Token::is_hole) < 3)
            return;
        counters.emplace_back(&line, second);
    }
    if (counters.size() < 3) return;
    for (const auto& [line, second] : counters) line->erase(line->begin(), second);
}

/// A list set in columns, as in "1. d2-d4   10. c5-c3" over "2. f3-d3   11. c2-c4", is put in the order of its numbers.
void unfold_columns(std::vector<Tokens>& lines) {
    const auto label_at = [](const Tokens& line, std::size_t i) -> std::optional<std::size_t> {
        if (i + 2 >= line.size() || !line[i + 1].is_mark_among(".:)") || (i > 0 && line[i - 1].kind == arrow))
            return {};
        return to_number<std::size_t>(line[i].written.text);
    };
    const auto is_listed = [&](const Tokens& line) { return label_at(line, 0).has_value(); };
    std::map<std::size_t, Tokens> entries;
    bool in_order = true;
    for (const Tokens& line : lines) {
        if (!is_listed(line)) continue;
        for (std::size_t i = 0, current = 0; i < line.size(); ++i) {
            if (const auto label = label_at(line, i)) {
                current = *label;
                if (entries.contains(current)) return;
                in_order = in_order && current == entries.size() + 1;
            }
            entries[current].push_back(line[i]);
        }
    }
    if (in_order || entries.begin()->first != 1 || entries.rbegin()->first != entries.size()) return;
    const auto top = std::ranges::find_if(lines, is_listed) - lines.begin();
    std::erase_if(lines, is_listed);
    auto place = lines.insert(lines.begin() + top, entries.size(), {});
    for (auto& [label, entry] : entries) *place++ = std::move(entry);
}

/// Drops line numbers, bullets, headings before a colon, and a lone hole in brackets.
Tokens without_labels(const Tokens& tokens) {
    const auto is = [&](std::size_t i, Token::Kind kind) { return i < tokens.size() && tokens[i].kind == kind; };
    const auto is_mark = [&](std::size_t i, const char* marks) {
        return is(i, mark) && tokens[i].is_mark_among(marks);
    };
    const bool has_arrow = has(tokens, arrow);
    Tokens kept;
    bool kept_an_arrow = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool ends_move = !kept.empty() && kept.back().kind == arrow;
        kept_an_arrow = kept_an_arrow || ends_move;
        const bool is_number = is(i, number) && !ends_move &&
                               ((is_mark(i + 1, ".:)") && (has_arrow || kept.empty())) || is(i + 1, name) ||
                                (is(i + 1, arrow) && is(i + 2, name)));
        const bool is_aside = is(i, name) && has_arrow && !ends_move && is_mark(i + 1, ")");
        if (is_number || is_aside) continue;
        if (is_mark(i, ":") && has_arrow && !kept_an_arrow) kept.clear();
        else if (!kept.empty() || tokens[i].is_hole() || is(i, word)) kept.push_back(tokens[i]);
    }
    return kept;
}

/// In a line without arrows, whatever stands between the first two holes serves as one: "d2 d4, f3 d3" or "42*44
/// 63*43".
Tokens with_implied_arrows(const Tokens& tokens) {
    if (has(tokens, arrow)) return tokens;
    const bool has_word = has(tokens, word);
    Tokens result;
    std::optional<std::string> joint;
    std::string between;
    const Token* last_hole = nullptr;
    for (const Token& token : tokens) {
        if (token.kind == mark) {
            between += token.written.text;
            continue;
        }
        if (token.is_hole() && last_hole != nullptr) {
            if (token.written.column == last_hole->written.column + last_hole->written.text.size()) between = "touch";
            // Among words, "18 moves, 31 jumps" must not become a jump.
            if (!joint && (!has_word || between == "*" || between == "/")) joint = between;
            if (joint == between) result.push_back({arrow, token.written});
        }
        result.push_back(token);
        last_hole = token.is_hole() ? &token : nullptr;
        between.clear();
    }
    return result;
}

struct LineOfMoves {
    std::vector<std::vector<WrittenHole>> moves;
    Tokens rest;
    /// The last move ends in an arrow, so goes on in the next line.
    bool continues = false;
};

LineOfMoves group(const Tokens& tokens) {
    LineOfMoves line;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto leads_on = [&] {
            return i + 2 < tokens.size() && tokens[i + 1].kind == arrow && tokens[i + 2].is_hole();
        };
        const auto dangles = [&] { return i + 2 == tokens.size() && tokens[i + 1].kind == arrow; };
        if (!tokens[i].is_hole() || !(leads_on() || dangles())) {
            line.rest.push_back(tokens[i]);
            continue;
        }
        auto& move = line.moves.emplace_back(1, tokens[i].written);
        for (; leads_on(); i += 2) move.push_back(tokens[i + 2].written);
        line.continues = dangles();
        if (line.continues) break;
    }
    return line;
}

/// Titles have things that look like moves: "6x6", "d4 to d4", "1912-1964". So before the first move, a line with words
/// or a year counts only if it starts with a jump or has several.
bool is_title(const LineOfMoves& line, const Tokens& tokens, const IsJump& is_jump) {
    const auto is_year = [](const Token& token) { return token.kind == number && token.written.text.size() == 4; };
    const auto words = std::ranges::count(line.rest, word, &Token::kind);
    if (words == 0) return std::ranges::any_of(tokens, is_year);
    if (words == 1 && tokens.size() > 1 && tokens[0].kind == name && tokens[1].kind == arrow) return false;  // a slip
    if (line.moves.empty() || line.moves[0].size() < 2 || !is_jump(line.moves[0][0], line.moves[0][1])) return true;
    return line.moves.size() == 1 && line.moves[0][0].column != tokens.front().written.column;
}

bool is_prose(const LineOfMoves& line) {
    return line.moves.empty() && has(line.rest, word) && !(has(line.rest, name) && has(line.rest, arrow));
}

/// A hole outside any move, unless it is the line's number or a number in a remark.
const Token* stray_hole(const LineOfMoves& line, const Tokens& tokens) {
    const bool has_remark = has(line.rest, word);
    const auto stray = std::ranges::find_if(line.rest, [&](const Token& token) {
        const bool is_excused =
            token.kind == number && (has_remark || token.written.column == tokens.front().written.column);
        return token.is_hole() && (!is_excused || line.moves.empty());
    });
    return stray == line.rest.end() ? nullptr : &*stray;
}

}  // namespace

Place place_of(const WrittenHole& hole, const Source& source) {
    const std::u32string line = to_utf32(source.lines()[hole.line]);
    return source.place(hole.line, to_utf8(line.substr(0, hole.column)).size());
}

SolutionText find_moves(const Source& source, const IsJump& is_jump) {
    std::vector<Tokens> lines;
    for (const std::string& line : source.lines()) lines.push_back(tokenise(line, lines.size()));
    unfold_columns(lines);
    drop_counting_numbers(lines);

    SolutionText text;
    Tokens carried;
    const auto refuse = [&](const Token& token) {
        throw Problem({"solution.half_a_move", {{"text", token.written.text}}}, place_of(token.written, source));
    };
    for (Tokens& tokens : lines) {
        if (tokens.empty()) continue;
        const std::size_t index = tokens.front().written.line;
        tokens.insert(tokens.begin(), carried.begin(), carried.end());
        tokens = with_implied_arrows(without_labels(tokens));
        const LineOfMoves line = group(tokens);
        if (text.moves.empty() ? is_title(line, tokens, is_jump) : is_prose(line)) {
            text.skipped_lines.push_back(index + 1);
            continue;
        }
        if (const Token* stray = stray_hole(line, tokens)) refuse(*stray);
        carried.assign(tokens.end() - (line.continues ? 2 : 0), tokens.end());
        text.moves.insert(text.moves.end(), line.moves.begin(), line.moves.end());
    }
    if (!carried.empty()) refuse(carried.front());
    return text;
}

}  // namespace pegboard
