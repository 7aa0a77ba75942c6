#include "text/yaml_slips.hpp"

#include <yaml-cpp/exceptions.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace pegboard {
namespace {

constexpr auto npos = std::string::npos;

std::size_t indent_of(std::string_view line) { return line.find_first_not_of(' '); }

std::string_view without_comment(std::string_view line) {
    return trimmed(line).starts_with('#') ? "" : line.substr(0, line.find(" #"));
}

/// Where the `|` is, if the line opens a block and does not state its indentation.
std::size_t bar_in(std::string_view line) {
    if (line.find('|') == npos) return npos;
    const std::string code = trimmed(without_comment(line));
    const bool opens = code.ends_with(" |") || code.ends_with(" |-") || code.ends_with(" |+");
    return opens && code.find(':') != npos ? without_comment(line).rfind('|') : npos;
}

/// The line of the last bracket or quote that is opened and never closed.
std::size_t line_left_open(const Source& source, char opening, char closing) {
    const auto& lines = source.lines();
    std::ptrdiff_t unmatched = 0;
    for (std::size_t line = lines.size(); line-- > 0;) {
        const auto opened = std::ranges::count(lines[line], opening);
        unmatched += opening == closing ? opened % 2 : opened - std::ranges::count(lines[line], closing);
        if (unmatched > 0) return line;
    }
    return npos;
}

}  // namespace

std::string with_pictures_indented(const Source& source) {
    const auto& lines = source.lines();
    // Where a legend has # for a mark, a row that starts with it is no comment.
    const bool hash_is_mark = std::ranges::any_of(
        lines, [](const std::string& line) { return line.find("\"#\"") != npos || line.find("'#'") != npos; });
    std::string text;
    for (std::size_t next = 0; next < lines.size();) {
        std::string header = lines[next++];
        if (header.starts_with("```")) header.clear();  // the fence around text copied from Markdown
        const std::size_t bar = bar_in(header);
        std::string rows;
        std::size_t first = npos;
        std::size_t least = npos;
        for (; bar != npos && next < lines.size() && indent_of(lines[next]) > indent_of(header); ++next) {
            const std::size_t indent = indent_of(lines[next]);
            if (first == npos) first = indent;
            if (hash_is_mark || !without_comment(lines[next]).empty()) least = std::min(least, indent);
            rows.append(indent == npos ? "" : lines[next]) += '\n';
        }
        if (least < first) header.insert(bar + 1, std::to_string(std::min<std::size_t>(least - indent_of(header), 9)));
        text.append(header).append("\n").append(rows);
    }
    return text;
}

void refuse_bracket_floods(const Source& source) {
    // Generous, since this cannot tell brackets from the marks of a picture.
    constexpr int max_open = 2000;
    constexpr int max_separators = 30'000;
    int open = 0;
    int separators = 0;
    for (std::size_t line = 0; line < source.lines().size(); ++line) {
        const std::string_view code = without_comment(source.lines()[line]);
        for (std::size_t byte = 0; byte < code.size(); ++byte) {
            const char c = code[byte];
            if (c == '[' || c == '{') ++open;
            if (c == ']' || c == '}') open = std::max(open - 1, 0);
            separators = open == 0 ? 0 : separators + (c == ',' || c == '[' || c == '{' ? 1 : 0);
            if (open > max_open) throw Problem({"yaml.too_many_brackets"}, source.place(line, byte));
            if (separators > max_separators) throw Problem({"yaml.too_many"}, source.place(line, byte));
        }
    }
}

Problem explain_syntax_error(const Source& source, const YAML::Exception& error) {
    namespace said = YAML::ErrorMsg;
    const auto& lines = source.lines();
    const std::size_t line = std::min(static_cast<std::size_t>(std::max(error.mark.line, 0)), lines.size() - 1);
    const Place place = source.place(line, static_cast<std::size_t>(std::max(error.mark.column, 0)));
    const auto unclosed = [&](char opening, char closing) {
        const std::size_t open = line_left_open(source, opening, closing);
        return Problem({"yaml.unclosed", {{"opening", std::string{opening}}, {"closing", std::string{closing}}}},
                       open == npos ? place : source.place(open, lines[open].rfind(opening)));
    };

    for (std::size_t row = 0; row <= line; ++row)
        if (const auto tab = lines[row].find('\t'); tab == indent_of(lines[row]) && !trimmed(lines[row]).empty())
            return Problem({"yaml.tab"}, source.place(row, tab));
    for (std::size_t row = 1; row <= line; ++row) {
        const bool follows_bar = bar_in(lines[row - 1]) != npos && lines[row].find(':') == npos;
        if (follows_bar && indent_of(lines[row]) <= indent_of(lines[row - 1]))
            return Problem({"yaml.indentation"}, source.place(row, 0));
    }
    if (error.msg == said::END_OF_SEQ_FLOW) return unclosed('[', ']');
    if (error.msg == said::END_OF_MAP_FLOW) return unclosed('{', '}');
    if (error.msg == said::EOF_IN_SCALAR)
        return line_left_open(source, '"', '"') != npos ? unclosed('"', '"') : unclosed('\'', '\'');
    if (error.msg.starts_with(said::UNKNOWN_ANCHOR) || error.msg == said::ALIAS_NOT_FOUND)
        return Problem({"yaml.needs_quotes"}, place);
    if (error.msg == said::MAP_VALUE) {
        // The line before has usually run on into this one, for want of a space after its colon.
        const std::string& before = lines[line == 0 ? 0 : line - 1];
        if (const auto colon = before.find(':'); colon != npos && before.find(": ") == npos && !before.ends_with(':'))
            return Problem({"yaml.space_after_colon"}, source.place(line - 1, colon));
        return Problem({"yaml.stray_colon"}, place);
    }
    if (error.msg == said::END_OF_MAP || error.msg == said::END_OF_SEQ) return Problem({"yaml.indentation"}, place);
    return Problem({"yaml.syntax"}, place);
}

}  // namespace pegboard
