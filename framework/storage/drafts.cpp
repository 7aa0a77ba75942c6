#include "storage/drafts.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>
#include <yaml-cpp/stlemitter.h>

#include <algorithm>

#include "catalog/directions.hpp"
#include "storage/stored_file.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr unsigned drafts_format = 4;

std::size_t number_below(const Yaml& value, std::size_t end) {
    const auto number = to_number<std::size_t>(value.text());
    if (number.value_or(end) >= end) value.refuse({"yaml.expected_number"});
    return *number;
}

Pegs read_cells(const Yaml& list, std::size_t count) {
    Pegs cells;
    for (const Yaml& cell : list.list()) cells.set(number_below(cell, count));
    return cells;
}

Draft read_board_draft(const Yaml& map) {
    const auto lattice = static_cast<Lattice>(map.at("lattice").choice({"square", "triangular"}));
    const auto rows = static_cast<int>(number_below(map.at("rows"), Draft::largest_grid + 1));
    Draft draft = Draft::of_board(lattice, std::max(rows, Draft::smallest_grid));
    draft.directions.steps.clear();
    for (const Yaml& point : map.at("compass").list())
        if (const Point step = compass_of(lattice).at(number_below(point, compass_points.size())); step != Point{})
            draft.directions.steps.push_back(step);
    draft.holes = read_cells(map.at("holes"), draft.canvas->board.size());
    draft.position = {read_cells(map.at("pegs"), Pegs{}.size()) & draft.holes};
    draft.mirror = static_cast<Draft::Mirror>(map.at("mirror").choice({"none", "across", "both"}));
    draft.name = printable(map.at("name").text());
    return draft;
}

}  // namespace

Drafts Drafts::read(const Yaml& root) {
    check_format(root, {drafts_format});
    Drafts drafts;
    if (const Yaml* map = root.find("board")) drafts.board = read_board_draft(*map);
    if (const Yaml* map = root.find("position")) {
        drafts.position.emplace().position = {read_cells(map->at("pegs"), Pegs{}.size()),
                                              {read_cells(map->at("goal"), Pegs{}.size())}};
        drafts.position->name = printable(map->at("name").text());
        drafts.position_on = map->at("on").text();
    }
    if (const std::size_t open = root.at("open").choice({"position", "board", "neither"}); open < 2)
        drafts.open = static_cast<Draft::Kind>(open);
    return drafts;
}

std::string Drafts::text() const {
    YAML::Emitter out;
    out << YAML::BeginMap << "format" << drafts_format;
    const auto begin = [&](const char* key, const Draft& draft) {
        out << key << YAML::BeginMap << "name" << Verbatim{draft.name} << "pegs" << YAML::Flow
            << holes_in(draft.position.pegs);
    };
    if (board) {
        const auto& [lattice, steps] = board->directions;
        std::vector<std::size_t> compass;
        for (std::size_t point = 0; point < compass_points.size(); ++point)
            if (std::ranges::count(steps, compass_of(lattice).at(point)) > 0) compass.push_back(point);
        begin("board", *board);
        out << "holes" << YAML::Flow << holes_in(board->holes) << "compass" << YAML::Flow << compass << "rows"
            << board->rows();
        out << "lattice" << (lattice == Lattice::square ? "square" : "triangular");
        out << "mirror" << std::array{"none", "across", "both"}.at(static_cast<std::size_t>(board->mirror))
            << YAML::EndMap;
    }
    if (position) {
        begin("position", *position);
        out << "goal" << YAML::Flow << holes_in(position->position.goal.holes) << "on" << position_on << YAML::EndMap;
    }
    // Last and required, so that a file cut short is noticed.
    out << "open"
        << (!open                        ? "neither"
            : open == Draft::Kind::board ? "board"
                                         : "position")
        << YAML::EndMap << YAML::Newline;
    return out.c_str();
}

}  // namespace pegboard
