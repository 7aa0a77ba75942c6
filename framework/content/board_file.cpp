#include "content/board_file.hpp"

#include "content/games.hpp"
#include "content/pars.hpp"
#include "content/puzzle_entry.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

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
        if (is_reserved(key.scalar)) key.refuse({"puzzle.reserved_id", {{"id", key.scalar}}});
        puzzle.allow_only({"name", "pegs", "layout", "finish", "par", "description"});
        const Puzzle& read =
            variant.puzzles.emplace_back(read_puzzle(key, puzzle, variant.board, legend, variant.warnings));
        if (const Yaml* par = puzzle.find("par")) variant.pars.push_back({read.start, read_par(*par)});
    }
}

}  // namespace

Position read_position(const Yaml& map, const Board& board) {
    Warnings none;
    return with_goal(map, board, read_holes(map.at("pegs"), board), {}, none);
}

Variant read_variant(const Yaml& root, std::string id, Directions directions) {
    Warnings warnings;
    const Legend legend = read_legend(root.find("legend"));
    const Yaml& layout = root.at("layout");
    Picture picture = read_picture(layout, directions.lattice, legend, warnings);
    Board board(std::move(picture.holes), std::move(directions));
    const Position classic = with_goal(root, board, picture.pegs, legend, warnings);
    Name name = read_name(root.find("name"), id);

    Variant variant{std::move(id), std::move(name), std::move(board), classic, {}, {}, std::move(warnings)};
    warn_of_untouched_holes(layout, variant);
    warn_if_stuck(layout, variant.board, classic, variant.warnings);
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
    Variant variant = read_board(read_yaml(lookup.files, file), file, lookup);
    // The user may have a direction set of their own under a shipped one's id.
    variant.is_shipped = file.has_parent_path() && file.parent_path() == lookup.shipped &&
                         lookup.files_read.back().parent_path().parent_path() == lookup.shipped.parent_path();
    return variant;
}

}  // namespace pegboard
