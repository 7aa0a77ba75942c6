#include "storage/writing.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>

#include <algorithm>

#include "catalog/directions.hpp"
#include "catalog/picture.hpp"
#include "storage/stored_file.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

/// In quotes only if it needs them.
std::string scalar(const std::string& text) {
    YAML::Emitter out;
    out << Verbatim{text};
    return out.c_str();
}

std::string directions_text(const Folders& folders, const Directions& directions) {
    for (const Path& file : folders.files.yaml_in(folders.variants / "directions")) {
        const Directions set = read_direction_set(read_yaml(folders.files, file));
        const bool is_hidden = folders.files.has(folders.user_data / "directions" / file.filename());
        if (!is_hidden && set.lattice == directions.lattice && std::ranges::is_permutation(set.steps, directions.steps))
            return ' ' + file.stem().string();
    }
    std::vector<std::string> steps;
    for (std::size_t point = 0; const Point step : compass_of(directions.lattice))
        if (++point; std::ranges::count(directions.steps, step) > 0) steps.emplace_back(compass_points.at(point - 1));
    return std::string(directions.lattice == Lattice::square ? "" : "\n  lattice: triangular") + "\n  steps: [" +
           joined(steps) + ']';
}

std::string layout_text(const Board& board, const Pegs& pegs, const std::string& indent) {
    const std::vector<std::string> rows = draw_picture(board, pegs);
    const std::string next_row = '\n' + indent + "  ";
    return indent + (rows[0].starts_with(' ') ? "layout: |2" : "layout: |") + next_row + joined(rows, next_row) + '\n';
}

}  // namespace

std::string board_text(const Folders& folders, const std::string& name, const Board& board, const Pegs& pegs) {
    return "name: " + scalar(name) + "\ndirections:" + directions_text(folders, board.directions()) + '\n' +
           layout_text(board, pegs, "");
}

std::string pack_text(const Pack& pack) {
    std::string text = "name: " + scalar(pack.name.in("")) + "\npuzzles:\n";
    for (const Pack::Entry& entry : pack.entries) {
        const auto& [id, name, start, description] = entry.puzzle;
        const Board& board = entry.variant->board;
        text += "  " + scalar(id) + ":\n";
        if (name.in("") != id) text += "    name: " + scalar(name.in("")) + '\n';
        text += "    board: " + scalar(entry.variant->id) + '\n';
        const Goal goal = start.goal.holes.any() ? start.goal : start_with(board, start.pegs).goal;
        if (goal.holes.any()) text += "    finish: " + joined(names(board, holes_in(goal.holes)), " ") + '\n';
        text += layout_text(board, start.pegs, "    ");
    }
    return text;
}

std::string slug_of(const std::string& name) {
    constexpr std::size_t longest = 32;
    std::u32string letters = to_utf32(name).substr(0, longest);
    for (char32_t& each : letters) {
        const bool is_kept = each < 0x80 ? std::isalnum(static_cast<int>(each)) != 0 : each >= 0xC0 && each < 0x2000;
        each = !is_kept ? U' ' : each < 0x80 ? folded(each) : each;
    }
    return joined(split(to_utf8(letters), " "), "-");
}

}  // namespace pegboard
