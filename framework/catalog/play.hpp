#pragma once

#include "catalog/games.hpp"
#include "rules/game.hpp"

namespace pegboard {

/// A game under way on some board: all that is needed to go on with it.
struct Play {
    Play() = default;
    Play(VariantPtr on, Deal dealt) : variant(std::move(on)), deal(std::move(dealt)), game(deal.start) {}
    /// Its classic game.
    explicit Play(const VariantPtr& on) : Play(on, {classic_game, on->classic}) {}

    [[nodiscard]] const Board& board() const { return variant->board; }
    [[nodiscard]] Status status() const { return pegboard::status(board(), game.position()); }
    /// Whether there is anything to come back for.
    [[nodiscard]] bool is_under_way() const { return has_jumps() && status() == Status::playing; }
    /// Played or undone.
    [[nodiscard]] bool has_jumps() const { return !game.line().empty(); }

    /// Whether this is the game of `other` with all its jumps, and perhaps more.
    [[nodiscard]] bool goes_on_from(const Play& other) const;
    /// Whether they differ at most in how many of their jumps are undone, and in the help that was given.
    [[nodiscard]] bool has_line_of(const Play& other) const { return goes_on_from(other) && other.goes_on_from(*this); }

    /// For jumps that came from elsewhere, which set no record.
    void count_as_shown() {
        aided = aided || has_jumps();
        shown = status() != Status::playing;
    }

    /// This game on another edition of its board: the same if its holes and its start are, and otherwise dealt afresh.
    [[nodiscard]] Play carried_to(const VariantPtr& edition) const;
    /// Whether this is what asking for `wanted` on `edition` would deal, or could if chance has a part in it.
    [[nodiscard]] bool is_as_asked(const VariantPtr& edition, std::string_view wanted) const;

    VariantPtr variant;
    Deal deal;
    Game game;
    /// Whether a hint or the coach has helped since this game was dealt.
    bool aided = false;
    /// Whether Show solution played its last jump.
    bool shown = false;
};

}  // namespace pegboard
