// Which game is meant. Its name is text only in files, flags and messages.
#pragma once

#include <variant>

#include "content/variant.hpp"
#include "platform/day.hpp"

namespace pegboard {

/// One that was set up by its holes.
struct CustomGame {
    bool operator==(const CustomGame&) const = default;
};
struct ClassicGame {
    bool operator==(const ClassicGame&) const = default;
};
struct NumberedGame {
    /// Of the empty hole, from 1.
    std::size_t number = 0;
    bool operator==(const NumberedGame&) const = default;
};
struct BoardPuzzle {
    std::string id;
    bool operator==(const BoardPuzzle&) const = default;
};
struct ChallengeGame {
    std::size_t pegs = 0;
    std::uint64_t seed = 0;
    bool operator==(const ChallengeGame&) const = default;
};
struct PackPuzzle {
    std::string pack, id;
    bool operator==(const PackPuzzle&) const = default;
};
struct DailyPuzzle {
    Day day;
    bool operator==(const DailyPuzzle&) const = default;
};

using GameId = std::variant<CustomGame, ClassicGame, NumberedGame, BoardPuzzle, ChallengeGame, PackPuzzle, DailyPuzzle>;

template <class Kind>
[[nodiscard]] bool is(const GameId& id) {
    return std::holds_alternative<Kind>(id);
}

inline constexpr auto classic_game = "classic", random_game = "random", new_game = "new", practice_game = "practice";
/// The pack that has one puzzle for each day.
inline constexpr auto daily_pack = "daily";

/// By the form of `name` alone. A bad number becomes 0, which no board deals. `seed` is for "challenge-PEGS".
[[nodiscard]] GameId game_id(std::string_view name, std::uint64_t seed = 0);
/// The same for what a player may type: also a hole's name or PEGS-SEED, unless a puzzle of `variant` is called that.
[[nodiscard]] GameId game_id(const Variant& variant, std::string_view name, std::uint64_t seed = 0);
[[nodiscard]] GameId puzzle_id(const std::string& pack, const std::string& id);
/// Whether `name` cannot be the id of a board's puzzle.
[[nodiscard]] bool is_reserved(std::string_view name);

/// "classic", a number, a puzzle's id, "challenge-PEGS-SEED" or "PACK/ID". A custom game has none.
[[nodiscard]] std::string name_of(const GameId& id);

/// What Game # shows: a numbered game's number, a challenge's PEGS-SEED, and otherwise nothing.
[[nodiscard]] std::string number_of(const GameId& id);
/// The game that such a number stands for, if it is one. A hole's name serves too.
[[nodiscard]] std::optional<GameId> game_numbered(const Board& board, std::string_view number);

}  // namespace pegboard
