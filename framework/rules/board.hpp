#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pegboard {

/// The most columns, and the most rows, of a board: a column is named by one letter.
inline constexpr int max_side = 26;

/// A column and a row, or a step between two of them. On a triangular lattice each row starts half a hole further left.
struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

enum class Lattice { square, triangular };

struct Directions {
    Lattice lattice = Lattice::square;
    std::vector<Point> steps;

    friend bool operator==(const Directions&, const Directions&) = default;
};

/// A hole's place in reading order, from 0.
using Hole = std::size_t;

struct Jump {
    Hole from = 0;
    Hole over = 0;
    Hole to = 0;

    friend auto operator<=>(const Jump&, const Jump&) = default;
};

using Line = std::vector<Jump>;

/// Whether jumps are played or taken back.
enum class Way { forwards, backwards };

/// `points` in reading order, moved so that the leftmost is in column 0 and the topmost in row 0.
[[nodiscard]] std::vector<Point> normalised(std::vector<Point> points);

/// The geometry of a game: where the holes are, and which jumps join them.
class Board {
public:
    /// There must be at least one hole, and all must fit in `max_side` columns and rows.
    Board(std::vector<Point> holes, Directions directions);

    [[nodiscard]] std::size_t size() const { return points_.size(); }
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] const Directions& directions() const { return directions_; }
    /// Ordered by hole, whatever the order of the steps.
    [[nodiscard]] const std::vector<Jump>& jumps() const { return jumps_; }

    [[nodiscard]] std::optional<Hole> hole_at(Point point) const;
    /// The hole called `name`, such as "d4" or "D4".
    [[nodiscard]] std::optional<Hole> hole_named(std::string_view name) const;
    [[nodiscard]] std::optional<Jump> jump_between(Hole from, Hole to) const;

    [[nodiscard]] std::string name(Hole hole) const;
    [[nodiscard]] std::string name(Jump jump) const;

    friend bool operator==(const Board& a, const Board& b) {
        return a.directions_.lattice == b.directions_.lattice && a.points_ == b.points_ && a.jumps_ == b.jumps_;
    }

private:
    std::vector<Point> points_;
    Directions directions_;
    std::vector<Jump> jumps_;
};

}  // namespace pegboard
