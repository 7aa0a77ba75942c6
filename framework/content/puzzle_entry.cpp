#include "content/puzzle_entry.hpp"

#include <algorithm>

#include "content/games.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr std::size_t max_name_length = 200;

std::span<const Yaml> items_of(const Yaml& value) {
    return value.kind == Yaml::Kind::text ? std::span(&value, 1) : std::span(value.list());
}

Pegs read_drawn_pegs(const Yaml& layout, const Board& board, const Legend& legend, Warnings& warnings) {
    const Picture picture = read_picture(layout, board.directions().lattice, legend, warnings);
    if (picture.holes != board.points()) layout.refuse({"puzzle.other_shape"});
    return picture.pegs;
}

/// A picture has the legend's mark for a peg, and no hole's name. Whatever is neither is refused as a list.
bool is_picture(const Yaml& value, const Board& board, const Legend& legend) {
    std::string text;
    for (const Yaml& item : items_of(value)) text += item.scalar + '\n';
    const auto words = split(folded(text), ", \n");
    return std::ranges::none_of(words, [&](const std::string& word) { return board.hole_named(word).has_value(); }) &&
           folded(text).find(folded(to_utf8({&legend.peg, 1}))) != std::string::npos;
}

}  // namespace

Name read_name(const Yaml* value, const std::string& otherwise) {
    const auto clean = [](const std::string& text) { return printable(trimmed(text), max_name_length); };
    Name name{{{"", clean(otherwise)}}};
    if (value == nullptr || value->kind == Yaml::Kind::nothing) return name;
    if (value->kind != Yaml::Kind::map) return {{{"", clean(value->text())}}};
    for (std::size_t i = 0; i < value->keys.size(); ++i) {
        const std::string language = folded(value->keys[i].scalar);
        if (language.find(':') != std::string::npos) value->keys[i].refuse({"yaml.space_after_colon"});
        name.by_language[language] = clean(value->items[i].text());
        if (i == 0 || language == "en") name.by_language[""] = name.by_language[language];
    }
    return name;
}

Pegs read_holes(const Yaml& value, const Board& board) {
    Pegs pegs;
    for (const Yaml& item : items_of(value)) {
        for (const std::string& name : split(item.text(), ", \n")) {
            const Hole hole = item.blame([&] { return hole_called(board, name); });
            if (pegs[hole]) item.refuse({"puzzle.repeated_peg", {{"hole", name}}});
            pegs.set(hole);
        }
    }
    if (pegs.none() || pegs.count() == board.size()) value.refuse({"puzzle.bad_count"});
    return pegs;
}

std::size_t read_par(const Yaml& value) {
    const auto moves = to_number<std::size_t>(value.text());
    if (moves.value_or(0) == 0) value.refuse({"puzzle.bad_par"});
    return *moves;
}

Position with_goal(const Yaml& map, const Board& board, const Pegs& pegs, const Legend& legend, Warnings& warnings) {
    const Yaml* finish = map.find("finish");
    if (finish == nullptr) return start_with(board, pegs);
    if (finish->kind == Yaml::Kind::nothing) finish->refuse({"yaml.value_missing"});
    if (is_picture(*finish, board, legend)) return {pegs, {read_drawn_pegs(*finish, board, legend, warnings)}};
    return {pegs, {read_holes(*finish, board)}};
}

Puzzle read_puzzle(const Yaml& key, const Yaml& entry, const Board& board, const Legend& legend, Warnings& warnings) {
    const Yaml* layout = entry.find("layout");
    if ((layout == nullptr) == (entry.find("pegs") == nullptr)) entry.refuse({"puzzle.pegs_or_layout"});
    const Pegs pegs =
        layout == nullptr ? read_holes(entry.at("pegs"), board) : read_drawn_pegs(*layout, board, legend, warnings);
    Puzzle puzzle{printable(key.scalar, max_name_length), read_name(entry.find("name"), key.scalar),
                  with_goal(entry, board, pegs, legend, warnings)};
    if (const Yaml* description = entry.find("description")) puzzle.description = read_name(description, "");
    warn_if_stuck(key, board, puzzle.start, warnings);
    return puzzle;
}

void warn_if_stuck(const Yaml& where, const Board& board, const Position& start, Warnings& warnings) {
    if (!legal_jumps(board, start).empty()) return;
    const bool could_jump = !legal_jumps(board, start.pegs).empty();
    warnings.emplace_back(Phrase{could_jump ? "puzzle.figure_too_large" : "picture.no_jump"}, where.place());
}

}  // namespace pegboard
