#include <algorithm>

#include "engine/scene.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

/// From a point, in a direction.
using Leap = std::pair<Point, Point>;

/// The first starts from the peg that jumps. With no leaps it is one peg, on its goal.
Sketch sketch_of(Lattice lattice, const std::vector<Leap>& leaps) {
    const auto cell_of = [&](Point point) {
        return Point{2 * point.x - (lattice == Lattice::triangular ? point.y : 0), point.y};
    };
    std::vector<std::pair<Point, char>> marks;
    for (const auto& [from, step] : leaps) marks.emplace_back(cell_of(from + step + step), '_');
    for (const auto& [from, step] : leaps) marks.emplace_back(cell_of(from + step), 'o');
    if (leaps.empty())
        for (const Point around : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) marks.emplace_back(cell_of(around), '_');
    marks.emplace_back(Point{}, leaps.empty() ? 'O' : '@');
    Point corner;
    for (const auto& [cell, mark] : marks) corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};

    Sketch sketch{{}, row_height(lattice)};
    for (const auto& [cell, mark] : marks) {
        const auto column = static_cast<std::size_t>(cell.x - corner.x);
        const auto row = static_cast<std::size_t>(cell.y - corner.y);
        sketch.rows.resize(std::max(sketch.rows.size(), row + 1));
        sketch.rows[row].resize(std::max(sketch.rows[row].size(), column + 1), ' ');
        sketch.rows[row][column] = mark;
    }
    for (const auto& [from, step] : leaps) {
        const Point tail = cell_of(from) - corner;
        const Point tip = cell_of(from + step + step) - corner;
        sketch.arrows.push_back({tail.x, tail.y, tip.x, tip.y});
    }
    return sketch;
}

/// Two jumps, round a corner if the directions allow one.
std::vector<Leap> a_move_in(const std::vector<Point>& steps) {
    const Point first = std::ranges::max(steps, {}, [](Point step) { return step.x - std::abs(step.y); });
    const auto turn = std::ranges::find_if(steps, [&](Point step) { return step.x * first.y != step.y * first.x; });
    return {{{}, first}, {first + first, turn == steps.end() ? first : *turn}};
}

std::string shortcuts_in(const Scene& scene) {
    std::vector<std::string> shortcuts;
    for (const Control& control : controls_of(scene)) {
        if (control.keys.empty() || control.id == "next") continue;  // which has the key of New game
        std::u32string shortcut = to_utf32(control.keys).front() + (U' ' + to_utf32(control.label));
        std::ranges::replace(shortcut, U' ', U'\u00A0');  // so that no line ends between a key and its control
        shortcuts.push_back(to_utf8(shortcut));
    }
    return joined(shortcuts, " · ");
}

}  // namespace

std::vector<Look::Section> help_of(const Scene& scene) {
    const auto& [lattice, steps] = scene.state.play.board().directions();
    const auto section = [&](const std::string& topic, Sketch sketch = {}) {
        return Look::Section{scene.say({"help." + topic + ".title"}),
                             split(scene.say({"help." + topic + ".text"}), "\n"), std::move(sketch)};
    };
    std::vector<Leap> all_ways;
    for (const Point step : steps) all_ways.emplace_back(Point{}, step);
    std::vector help{section("jumping", sketch_of(lattice, all_ways)), section("goal", sketch_of(Lattice::square, {})),
                     section("move", sketch_of(lattice, a_move_in(steps))), section("tips"), section("keys")};
    help.back().lines.push_back(shortcuts_in(scene));
    return help;
}

}  // namespace pegboard
