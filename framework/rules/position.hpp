#pragma once

#include <bitset>
#include <span>

#include "rules/board.hpp"

namespace pegboard {

/// The holes that hold a peg.
using Pegs = std::bitset<std::size_t{max_side} * max_side>;

/// What is to be left. With no hole it is one peg anywhere. With one, that peg had best stand there, on the finish.
/// Several are a figure, and nothing else will do.
struct Goal {
    Pegs holes;

    [[nodiscard]] static Goal on(Hole finish) { return {Pegs{}.set(finish)}; }

    [[nodiscard]] bool is_figure() const { return holes.count() > 1; }
    [[nodiscard]] std::optional<Hole> finish() const;
    /// The game is over once no more than this many are left.
    [[nodiscard]] std::size_t pegs() const { return is_figure() ? holes.count() : 1; }

    friend bool operator==(const Goal&, const Goal&) = default;
};

struct Position {
    Pegs pegs;
    Goal goal{};

    friend bool operator==(const Position&, const Position&) = default;
};

enum class Status { playing, stuck, won, perfect };

[[nodiscard]] std::string_view name(Status status);

[[nodiscard]] Pegs all_holes(const Board& board);
[[nodiscard]] std::vector<Hole> holes_in(const Pegs& pegs);
[[nodiscard]] std::vector<std::string> names(const Board& board, std::span<const Hole> holes);
[[nodiscard]] std::vector<std::string> names(const Board& board, std::span<const Jump> jumps);

/// A start whose finish is its empty hole, if it has exactly one.
[[nodiscard]] Position start_with(const Board& board, const Pegs& pegs);
/// The start of a numbered game: every hole filled but `empty`.
[[nodiscard]] Position start_without(const Board& board, Hole empty);

[[nodiscard]] inline bool is_legal(const Pegs& pegs, Jump jump) {
    return pegs[jump.from] && pegs[jump.over] && !pegs[jump.to];
}

[[nodiscard]] std::vector<Jump> legal_jumps(const Board& board, const Pegs& pegs);
/// None once the game is over, though the pegs of a figure could still jump.
[[nodiscard]] std::vector<Jump> legal_jumps(const Board& board, const Position& position);

/// The position after `jump`, which must be legal.
[[nodiscard]] Position after(Position position, Jump jump);
[[nodiscard]] Position after(Position position, std::span<const Jump> line);

[[nodiscard]] Status status(const Board& board, const Position& position);
/// Whether the pegs are just the goal's holes, or are one peg where it has none.
[[nodiscard]] bool is_at_goal(const Position& position);

/// A move is a run of jumps by one peg.
[[nodiscard]] std::size_t count_moves(std::span<const Jump> line);

}  // namespace pegboard
