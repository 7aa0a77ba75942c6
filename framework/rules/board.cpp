#include "rules/board.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

namespace pegboard {
namespace {

bool reads_before(Point a, Point b) { return std::pair{a.y, a.x} < std::pair{b.y, b.x}; }

}  // namespace

std::vector<Point> normalised(std::vector<Point> points) {
    std::ranges::sort(points, reads_before);
    const Point corner{std::ranges::min(points, {}, &Point::x).x, points.front().y};
    for (Point& point : points) point = point - corner;
    return points;
}

Board::Board(std::vector<Point> holes, Directions directions)
    : points_(normalised(std::move(holes))), directions_(std::move(directions)) {
    auto& steps = directions_.steps;
    std::ranges::sort(steps, reads_before);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    for (Hole from = 0; from < size(); ++from) {
        for (const Point step : steps) {
            const auto over = hole_at(points_[from] + step);
            const auto to = hole_at(points_[from] + step + step);
            if (over && to) jumps_.push_back({from, *over, *to});
        }
    }
}

std::optional<Hole> Board::hole_at(Point point) const {
    const auto found = std::ranges::lower_bound(points_, point, reads_before);
    if (found == points_.end() || *found != point) return std::nullopt;
    return found - points_.begin();
}

std::optional<Hole> Board::hole_named(std::string_view name) const {
    if (name.empty()) return std::nullopt;
    int row = 0;
    const auto [end, error] = std::from_chars(name.data() + 1, name.data() + name.size(), row);
    if (error != std::errc{} || end != name.data() + name.size() || row < 1) return std::nullopt;
    return hole_at({std::tolower(static_cast<unsigned char>(name.front())) - 'a', row - 1});
}

std::optional<Jump> Board::jump_between(Hole from, Hole to) const {
    for (const Jump jump : std::ranges::equal_range(jumps_, from, {}, &Jump::from))
        if (jump.to == to) return jump;
    return std::nullopt;
}

std::string Board::name(Hole hole) const {
    return static_cast<char>('a' + points_[hole].x) + std::to_string(points_[hole].y + 1);
}

std::string Board::name(Jump jump) const { return name(jump.from) + '-' + name(jump.to); }

}  // namespace pegboard
