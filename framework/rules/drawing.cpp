#include "rules/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pegboard {

double row_height(Lattice lattice) { return lattice == Lattice::triangular ? std::numbers::sqrt3 / 2 : 1; }

std::vector<Spot> spots(const Board& board) {
    const Lattice lattice = board.directions().lattice;
    const double shear = lattice == Lattice::triangular ? 0.5 : 0;
    std::vector<Spot> result;
    for (const auto [x, y] : board.points()) result.push_back({x - y * shear, y * row_height(lattice)});
    const double left = std::ranges::min(result, {}, &Spot::x).x;
    for (Spot& spot : result) spot.x -= left;
    return result;
}

std::vector<std::pair<Hole, Hole>> touching_pairs(const Board& board) {
    std::vector<Point> steps{{1, 0}, {0, 1}, {1, 1}};
    if (board.directions().lattice == Lattice::square) steps.push_back({-1, 1});
    std::vector<std::pair<Hole, Hole>> pairs;
    for (Hole hole = 0; hole < board.size(); ++hole)
        for (const Point step : steps)
            if (const auto other = board.hole_at(board.points()[hole] + step)) pairs.emplace_back(hole, *other);
    return pairs;
}

std::vector<Arrows> arrows(const Board& board) {
    const auto& points = board.points();
    const auto drawn = spots(board);
    const auto nearest_in_row_of = [&](Hole member, Hole from) {
        const auto row = std::ranges::equal_range(points, points[member].y, {}, &Point::y);
        // Between two equally near, the end of a row keeps to the edge, and any other hole to its column's letter.
        const bool is_end = from + 1 == board.size() || points[from + 1].y != points[from].y;
        const bool is_start = from == 0 || points[from - 1].y != points[from].y;
        const auto nearest = std::ranges::min_element(row, {}, [&](const Point& point) {
            const auto hole = static_cast<Hole>(&point - points.data());
            return std::pair{std::abs(drawn[hole].x - drawn[from].x),
                             is_end && !is_start ? -point.x : std::abs(point.x - points[from].x)};
        });
        return static_cast<Hole>(nearest - points.begin());
    };
    std::vector<Arrows> result(board.size());
    for (Hole hole = 0; hole < board.size(); ++hole) {
        const auto row = std::ranges::equal_range(points, points[hole].y, {}, &Point::y);
        const auto first = static_cast<Hole>(row.begin() - points.begin());
        const Hole end = first + row.size();
        if (hole > first) result[hole].left = hole - 1;
        if (hole + 1 < end) result[hole].right = hole + 1;
        if (first > 0) result[hole].up = nearest_in_row_of(first - 1, hole);
        if (end < board.size()) result[hole].down = nearest_in_row_of(end, hole);
    }
    return result;
}

}  // namespace pegboard
