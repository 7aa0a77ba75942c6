#include "catalog/board_file.hpp"

#include <algorithm>

#include "catalog/games.hpp"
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

Pegs read_pegs(const Yaml& value, const Board& board) {
    Pegs pegs;
    for (const Yaml& item : value.kind == Yaml::Kind::text ? std::span(&value, 1) : std::span(value.list())) {
        for (const std::string& name : split(item.text(), ", \n")) {
            const Hole hole = read_hole(item, name, board);
            if (pegs[hole]) item.refuse({"puzzle.repeated_peg", {{"hole", name}}});
            pegs.set(hole);
        }
    }
    if (pegs.none() || pegs.count() == board.size()) value.refuse({"puzzle.bad_count"});
    return pegs;
}

Position with_finish(const Yaml& map, const Board& board, const Pegs& pegs) {
    const Yaml* finish = map.find("finish");
    return finish == nullptr ? start_with(board, pegs) : Position{pegs, read_hole(*finish, finish->text(), board)};
}

Position read_puzzle_start(const Yaml& puzzle, const Board& board, const Legend& legend, Warnings& warnings) {
    const Yaml* layout = puzzle.find("layout");
    if ((layout == nullptr) == (puzzle.find("pegs") == nullptr)) puzzle.refuse({"puzzle.pegs_or_layout"});
    if (layout == nullptr) return read_position(puzzle, board);
    const Picture picture = read_picture(*layout, board.directions().lattice, legend, warnings);
    if (picture.holes != board.points()) layout->refuse({"puzzle.other_shape"});
    return with_finish(puzzle, board, picture.pegs);
}

void warn_if_stuck(const Yaml& where, const Position& start, Variant& variant) {
    if (legal_jumps(variant.board, start.pegs).empty())
        variant.warnings.emplace_back(Phrase{"picture.no_jump"}, where.place());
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
        if (kind_of(word) != Deal::Kind::puzzle || word == random_game || word == new_game || word.empty())
            key.refuse({"puzzle.reserved_id", {{"id", key.scalar}}});
        puzzle.allow_only({"name", "pegs", "layout", "finish"});
        const Position start = read_puzzle_start(puzzle, variant.board, legend, variant.warnings);
        variant.puzzles.push_back(
            {printable(key.scalar, max_name_length), read_name(puzzle.find("name"), key.scalar), start});
        warn_if_stuck(key, start, variant);
    }
}

}  // namespace

Position read_position(const Yaml& map, const Board& board) {
    return with_finish(map, board, read_pegs(map.at("pegs"), board));
}

Variant read_variant(const Yaml& root, std::string id, Directions directions) {
    Warnings warnings = root.source->warnings();
    const Legend legend = read_legend(root.find("legend"));
    const Yaml& layout = root.at("layout");
    Picture picture = read_picture(layout, directions.lattice, legend, warnings);
    Board board(std::move(picture.holes), std::move(directions));
    const Position classic = start_with(board, picture.pegs);
    Name name = read_name(root.find("name"), id);

    Variant variant{std::move(id), std::move(name), std::move(board), classic, {}, std::move(warnings)};
    warn_of_untouched_holes(layout, variant);
    warn_if_stuck(layout, classic, variant);
    if (const Yaml* puzzles = root.find("puzzles")) read_puzzles(*puzzles, legend, variant);
    return variant;
}

Variant read_board(const Yaml& root, const Path& file, Lookup& lookup) {
    if (root.kind != Yaml::Kind::map && root.scalar.find(':') == std::string::npos)
        root.refuse({"picture.not_a_board"});
    root.allow_only({"name", "directions", "layout", "legend", "puzzles"});
    if (root.find("layout") == nullptr) root.refuse({"picture.not_a_board"});
    if (root.find("directions") == nullptr) root.refuse({"directions.missing"});
    return read_variant(root, printable(file.stem().string()), read_directions(root.at("directions"), file, lookup));
}

Variant read_board_file(const Path& file, Lookup& lookup) {
    lookup.files_read.push_back(file);
    return read_board(read_yaml(lookup.files, file), file, lookup);
}

}  // namespace pegboard
