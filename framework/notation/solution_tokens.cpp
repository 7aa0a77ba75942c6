#include "notation/solution_tokens.hpp"

#include <algorithm>
#include <optional>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr auto nowhere = std::u32string::npos;

bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
bool is_letter(char32_t c) { return (c >= 'a' && c <= 'z') || (c >= 0xC0 && c < 0x2000); }
bool is_arrow(char32_t c) {
    const bool drawn = (c >= 0x2190 && c <= 0x21FF) || (c >= 0x2794 && c <= 0x27FF) || (c >= 0x2900 && c <= 0x297F);
    return drawn || std::u32string_view(U"->=~►▶▸›⮕⭢").find(c) != nowhere;
}

bool is_among(const std::string& word, std::string_view words) {
    const auto list = split(folded(words), " ");
    return std::ranges::find(list, word) != list.end();
}

std::optional<Token::Kind> kind_of_word(const std::string& word) {
    if (is_among(word, "to x into σε στο στη στην προς")) return Token::Kind::arrow;
    if (is_among(word, "move jump step from peg hole then and κίνηση άλμα από και")) return std::nullopt;
    return Token::Kind::word;
}

/// The "#1" of "#1 d2-d4" is the line's number, and starts no comment.
bool starts_with_hash_number(std::u32string_view text) {
    const auto end = text.find_first_not_of(U"0123456789", 1);
    return text.starts_with('#') && end > 1 && end != nowhere && !is_arrow(text[end]);
}

/// The line folded, with comments and remarks in brackets blanked out.
std::u32string without_comments(const std::string& line) {
    std::u32string text = to_utf32(line);
    for (char32_t& character : text) character = folded(character);
    if (starts_with_hash_number(text)) text.front() = ' ';
    text.resize(std::min({text.size(), text.find('#'), text.find(U"//"), text.find('%')}));
    const auto is_word = [](char32_t a, char32_t b) { return is_letter(a) && is_letter(b); };
    for (auto open = text.find_first_of(U"([{"); open != nowhere;) {
        const auto close = std::min(text.find_first_of(U")]}", open), text.size());
        const auto inside = std::u32string_view(text).substr(open, close - open);
        if (std::ranges::adjacent_find(inside, is_word) != inside.end() && inside.find(U" to ") == nowhere)
            text.replace(open, inside.size(), inside.size(), ' ');
        open = text.find_first_of(U"([{", close);
    }
    return text;
}

void append(Tokens& tokens, Token token) {
    const auto follows = [&](Token::Kind kind) { return !tokens.empty() && tokens.back().kind == kind; };
    const auto follows_word = [&](const char* words) {
        return follows(Token::Kind::word) && is_among(tokens.back().written.text, words);
    };
    // These are verbs in "4 jumps to 1", and make prose of "18 moves, 31 jumps".
    if (follows_word("jumps moves") && (token.kind == Token::Kind::arrow || token.written.text == "over"))
        tokens.pop_back();
    if (token.is_hole() && follows_word("over remove removes removing takes taking captures capturing"))
        tokens.pop_back();
    else if (token.kind != Token::Kind::arrow || !follows(Token::Kind::arrow)) tokens.push_back(std::move(token));
}

}  // namespace

Tokens tokenise(const std::string& line, std::size_t line_index) {
    const std::u32string text = without_comments(line) + U"  ";
    Tokens tokens;
    for (std::size_t next = 0; next < text.size();) {
        const std::size_t start = next++;
        const auto take_while = [&](auto is_part) {
            while (is_part(text[next])) ++next;
        };
        const auto taken = [&] { return to_utf8(text.substr(start, next - start)); };
        const char32_t first = text[start];
        const bool times = first == 'x' && start > 0 && is_digit(text[start - 1]);
        std::optional<Token::Kind> kind;
        if (is_digit(first) || (is_letter(first) && is_digit(text[next]) && !times)) {
            take_while(is_digit);
            kind = is_digit(first) ? Token::Kind::number : Token::Kind::name;
        } else if (is_arrow(first) || times) {
            kind = Token::Kind::arrow;
        } else if (is_letter(first)) {
            take_while(is_letter);
            kind = kind_of_word(taken());
        } else if (first != ' ' && first != '\t' && first != U'\uFE0F') {
            kind = Token::Kind::mark;
        }
        if (kind) append(tokens, {*kind, {taken(), line_index, start}});
    }
    return tokens;
}

}  // namespace pegboard
