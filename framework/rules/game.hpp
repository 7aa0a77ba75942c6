#pragma once

#include "rules/position.hpp"

namespace pegboard {

/// A start and a line of jumps from it, of which the last few may be undone.
class Game {
public:
    Game() = default;
    explicit Game(const Position& start) : start_(start) {}

    [[nodiscard]] const Position& start() const { return start_; }
    [[nodiscard]] Position position() const { return after(start_, played()); }
    /// Those played, then those undone.
    [[nodiscard]] const Line& line() const { return line_; }
    [[nodiscard]] std::span<const Jump> played() const { return std::span(line_).first(played_); }
    [[nodiscard]] std::span<const Jump> undone() const { return std::span(line_).subspan(played_); }

    /// Plays a legal jump. Unless it is the next undone one, the undone line is dropped.
    void play(Jump jump) {
        if (undone().empty() || undone().front() != jump) {
            line_.resize(played_);
            line_.push_back(jump);
        }
        ++played_;
    }

    /// Undoes or redoes until `jumps` of the line are played.
    void go_to(std::size_t jumps) { played_ = std::min(jumps, line_.size()); }

    friend bool operator==(const Game&, const Game&) = default;

private:
    Position start_;
    Line line_;
    std::size_t played_ = 0;
};

}  // namespace pegboard
