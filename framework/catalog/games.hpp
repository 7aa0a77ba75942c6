// What the names of games, holes and jumps mean on a board. Each function throws a Problem that says why a name is
// wrong.
#pragma once

#include "catalog/variant.hpp"
#include "platform/day.hpp"

namespace pegboard {

/// One of a board's games.
struct Deal {
    enum class Kind { classic, numbered, puzzle, challenge, custom };

    /// "classic", a number, a puzzle's id, "PACK/ID" or "challenge-PEGS-SEED". Empty for a custom one.
    std::string id;
    Position start;
    /// A way to win, where dealing the game gave one.
    Line solution{};
    /// Whether Random chose it.
    bool by_chance = false;
};

/// Holes by name or number, to put in the place of a game's own.
struct Alteration {
    std::optional<std::string> pegs{}, finish{};

    [[nodiscard]] bool any() const { return pegs || finish; }
};

inline constexpr auto classic_game = "classic";
inline constexpr auto random_game = "random";
inline constexpr auto new_game = "new";
/// The pack that has one puzzle for each day.
inline constexpr auto daily_pack = "daily";

[[nodiscard]] Deal::Kind kind_of(std::string_view game);
/// Whether `game` can only be the name of a pack's puzzle.
[[nodiscard]] bool is_of_a_pack(const Variant& variant, std::string_view game);
/// The name of a day's puzzle.
[[nodiscard]] std::string daily_on(Day day);
[[nodiscard]] bool is_daily(std::string_view game);

/// The pegs of an easy, a medium and a hard challenge, as far as the board has room.
[[nodiscard]] std::vector<std::size_t> challenge_levels(const Board& board);
/// What the ids of all challenges with this many pegs start with. On its own it asks for any of them.
[[nodiscard]] std::string challenge_with(std::uint64_t pegs);
[[nodiscard]] std::string challenge_id(std::uint64_t pegs, std::uint64_t seed);
/// The PEGS and SEED of a challenge's id, or as many of them as it has.
[[nodiscard]] std::vector<std::uint64_t> challenge_numbers(std::string_view game);

/// What Game # shows: a numbered game's number, a challenge's PEGS-SEED, and otherwise nothing.
[[nodiscard]] std::string number_of(const std::string& game);
/// The game that such a number stands for, if it is one. A hole's name serves too.
[[nodiscard]] std::optional<std::string> game_numbered(const Board& board, std::string_view number);

/// `game`, with a seed drawn from `chance` if it asks for any challenge.
[[nodiscard]] std::string seeded(const std::string& game, std::uint64_t chance);

[[nodiscard]] Deal deal(const Variant& variant, std::string_view game);
/// Other pegs keep the goal only of a game that `was_named`.
[[nodiscard]] Deal altered(const Board& board, const Deal& dealt, const Alteration& alteration, bool was_named);
/// Nothing if it would take more than a few milliseconds: a random game, or a large challenge.
[[nodiscard]] std::optional<Deal> deal_at_once(const Variant& variant, std::string_view game);

/// What New game deals after `game`.
[[nodiscard]] std::string game_after(const Variant& variant, const std::string& game);

[[nodiscard]] Hole hole_called(const Board& board, std::string_view name);
[[nodiscard]] Jump legal_jump(const Board& board, const Pegs& pegs, Hole from, Hole to);

/// A line as the literature prints it: "d2-d4, f3-d3-d5".
[[nodiscard]] std::string written_as_moves(const Board& board, std::span<const Jump> line);
/// Reads just that form.
[[nodiscard]] Line moves_called(const Board& board, Position start, std::string_view text);

}  // namespace pegboard
