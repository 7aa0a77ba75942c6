#include "rules/symmetry.hpp"

#include <algorithm>

namespace pegboard {
namespace {

/// The symmetry that takes each hole to the same place in `moved`, if `moved` is the same board again.
std::optional<Symmetry> matching(const Board& board, const std::vector<Point>& moved) {
    const Point corner{std::ranges::min(moved, {}, &Point::x).x, std::ranges::min(moved, {}, &Point::y).y};
    Symmetry symmetry;
    for (const Point point : moved) {
        const auto hole = board.hole_at(point - corner);
        if (!hole) return std::nullopt;
        symmetry.push_back(*hole);
    }
    // A one-way direction set can break a symmetry of the shape.
    const auto is_kept = [&](Jump jump) { return board.jump_between(symmetry[jump.from], symmetry[jump.to]); };
    if (!std::ranges::all_of(board.jumps(), [&](Jump jump) { return is_kept(jump).has_value(); })) return std::nullopt;
    return symmetry;
}

}  // namespace

std::vector<Symmetry> symmetries(const Board& board) {
    const bool square = board.directions().lattice == Lattice::square;
    std::vector<Symmetry> found;
    std::vector<Point> moved = board.points();
    for (int side = 0; side < 2; ++side) {
        for (int turn = 0; turn < (square ? 4 : 6); ++turn) {
            if (auto symmetry = matching(board, moved); symmetry && std::ranges::find(found, *symmetry) == found.end())
                found.push_back(std::move(*symmetry));
            for (Point& point : moved) point = {square ? -point.y : point.x - point.y, point.x};
        }
        for (Point& point : moved) point = {point.y, point.x};
    }
    return found;
}

Pegs image(const Symmetry& symmetry, const Pegs& pegs) {
    Pegs result;
    for (Hole hole = 0; hole < symmetry.size(); ++hole) result[symmetry[hole]] = pegs[hole];
    return result;
}

Position image(const Symmetry& symmetry, const Position& position) {
    return {image(symmetry, position.pegs), {image(symmetry, position.goal.holes)}};
}

Jump image(const Symmetry& symmetry, Jump jump) {
    return {symmetry[jump.from], symmetry[jump.over], symmetry[jump.to]};
}

Line image(const Symmetry& symmetry, Line line) {
    for (Jump& jump : line) jump = image(symmetry, jump);
    return line;
}

}  // namespace pegboard
