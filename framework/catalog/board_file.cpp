#include "catalog/board_file.hpp"

#include <algorithm>

#include "catalog/games.hpp"
#include "catalog/pars.hpp"
#include "catalog/picture.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr std::size_t max_name_length = 200;

Name read_name(const Yaml* value, const std::string& id) {
    const auto clean = [](const std::string& text) { return printable(trimmed(text), max_name_length); };
    Name name{{{"", clean(id)}}};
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

Hole read_hole(const Yaml& where, const std::string& name, const Board& board) {
    return where.blame([&] { return hole_called(board, name); });
}

std::span<const Yaml> items_of(const Yaml& value) {
    return value.kind == Yaml::Kind::text ? std::span(&value, 1) : std::span(value.list());
}

Pegs read_holes(const Yaml& value, const Board& board) {
    Pegs pegs;
    for (const Yaml& item : items_of(value)) {
        for (const std::string& name : split(item.text(), ", \n")) {
            const Hole hole = read_hole(item, name, board);
            if (pegs[hole]) item.refuse({"puzzle.repeated_peg", {{"hole", name}}});
            pegs.set(hole);
        }
    }
    if (pegs.none() || pegs.count() == board.size()) value.refuse({"puzzle.bad_count"});
    return pegs;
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

Position with_goal(const Yaml& map, const Board& board, const Pegs& pegs, const Legend& legend, Warnings& warnings) {
    const Yaml* finish = map.find("finish");
    if (finish == nullptr) return start_with(board, pegs);
    if (finish->kind == Yaml::Kind::nothing) finish->refuse({"yaml.value_missing"});
    if (is_picture(*finish, board, legend)) return {pegs, {read_drawn_pegs(*finish, board, legend, warnings)}};
    return {pegs, {read_holes(*finish, board)}};
}

Position read_puzzle_start(const Yaml& puzzle, const Board& board, const Legend& legend, Warnings& warnings) {
    const Yaml* layout = puzzle.find("layout");
    if ((layout == nullptr) == (puzzle.find("pegs") == nullptr)) puzzle.refuse({"puzzle.pegs_or_layout"});
    const Pegs pegs =
        layout == nullptr ? read_holes(puzzle.at("pegs"), board) : read_drawn_pegs(*layout, board, legend, warnings);
    return with_goal(puzzle, board, pegs, legend, warnings);
}

std::size_t read_par(const Yaml& value) {
    const auto moves = to_number<std::size_t>(value.text());
    if (moves.value_or(0) == 0) value.refuse({"puzzle.bad_par"});
    return *moves;
}

void warn_if_stuck(const Yaml& where, const Position& start, Variant& variant) {
    if (!legal_jumps(variant.board, start).empty()) return;
    const bool could_jump = !legal_jumps(variant.board, start.pegs).empty();
    variant.warnings.emplace_back(Phrase{could_jump ? "puzzle.figure_too_large" : "picture.no_jump"}, where.place());
}

void warn_of_untouched_holes(const Yaml& layout, Variant& variant) {
    Pegs untouched = all_holes(variant.board);
    for (const auto [from, over, to] : variant.board.jumps()) untouched.reset(from).reset(over).reset(to);
    if (untouched.none()) return;
    const std::string list = joined(names(variant.board, holes_in(untouched)));
    variant.warnings.emplace_back(Phrase{"picture.untouched", {{"count", untouched.count()}, {"list", list}}},
                                  layout.place());
}

void read_puzzles(const Yaml& puzzles, const Legend& legend, Variant& variant) {
    for (std::size_t i = 0; i < puzzles.map().keys.size(); ++i) {
        const Yaml& key = puzzles.keys[i];
        const Yaml& puzzle = puzzles.items[i];
        const std::string word = folded(key.scalar);
        if (kind_of(word) != Deal::Kind::puzzle || word == random_game || word == new_game)
            key.refuse({"puzzle.reserved_id", {{"id", key.scalar}}});
        puzzle.allow_only({"name", "pegs", "layout", "finish", "par", "description"});
        const Position start = read_puzzle_start(puzzle, variant.board, legend, variant.warnings);
        variant.puzzles.push_back(
            {printable(key.scalar, max_name_length), read_name(puzzle.find("name"), key.scalar), start});
        if (const Yaml* description = puzzle.find("description"))
            variant.puzzles.back().description = read_name(description, "");
        if (const Yaml* par = puzzle.find("par")) variant.pars.push_back({start, read_par(*par)});
        warn_if_stuck(key, start, variant);
    }
}

}  // namespace

Position read_position(const Yaml& map, const Board& board) {
    Warnings none;
    return with_goal(map, board, read_holes(map.at("pegs"), board), {}, none);
}

Variant read_variant(const Yaml& root, std::string id, Directions directions) {
    Warnings warnings = root.source->warnings();
    const Legend legend = read_legend(root.find("legend"));
    const Yaml& layout = root.at("layout");
    Picture picture = read_picture(layout, directions.lattice, legend, warnings);
    Board board(std::move(picture.holes), std::move(directions));
    const Position classic = with_goal(root, board, picture.pegs, legend, warnings);
    Name name = read_name(root.find("name"), id);

    Variant variant{std::move(id), std::move(name), std::move(board), classic, {}, {}, std::move(warnings)};
    warn_of_untouched_holes(layout, variant);
    warn_if_stuck(layout, classic, variant);
    if (const Yaml* puzzles = root.find("puzzles")) read_puzzles(*puzzles, legend, variant);
    if (const Yaml* pars = root.find("pars")) {
        const std::vector<Par> made = read_pars(*pars, variant);
        variant.pars.insert(variant.pars.begin(), made.begin(), made.end());  // ahead of those that were only typed
    }
    return variant;
}

Variant read_board(const Yaml& root, const Path& file, Lookup& lookup) {
    if (root.kind != Yaml::Kind::map && root.scalar.find(':') == std::string::npos)
        root.refuse({"picture.not_a_board"});
    root.allow_only({"name", "directions", "layout", "legend", "finish", "puzzles", "pars"});
    if (root.find("layout") == nullptr) root.refuse({"picture.not_a_board"});
    if (root.find("directions") == nullptr) root.refuse({"directions.missing"});
    return read_variant(root, printable(file.stem().string()), read_directions(root.at("directions"), file, lookup));
}

Variant read_board_file(const Path& file, Lookup& lookup) {
    lookup.files_read.push_back(file);
    return read_board(read_yaml(lookup.files, file), file, lookup);
}

}  // namespace pegboard
