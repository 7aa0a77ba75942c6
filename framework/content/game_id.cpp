#include "content/game_id.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr std::string_view challenge_prefix = "challenge-";

/// From PEGS-SEED, or PEGS if there is a `seed`.
std::optional<ChallengeGame> challenge_numbered(std::string_view text, std::optional<std::uint64_t> seed) {
    const auto numbers = split(text, "-");
    if (numbers.empty() || numbers.size() > 2) return std::nullopt;
    if (numbers.size() == 2) seed = to_number<std::uint64_t>(numbers[1]);
    const auto pegs = to_number<std::size_t>(numbers[0]);
    return pegs && seed ? std::optional(ChallengeGame{*pegs, *seed}) : std::nullopt;
}

}  // namespace

GameId game_id(std::string_view name, std::uint64_t seed) {
    const std::string word = with_plain_i(name);
    if (word.empty()) return CustomGame{};
    if (word == classic_game) return ClassicGame{};
    if (word.starts_with(challenge_prefix))
        return challenge_numbered(word.substr(challenge_prefix.size()), seed).value_or(ChallengeGame{});
    if (to_number<double>(word) && word.find_first_of("0123456789") < 2)
        return NumberedGame{to_number<std::size_t>(word).value_or(0)};
    const std::size_t slash = name.find('/');
    if (slash == std::string_view::npos) return BoardPuzzle{std::string(name)};
    return puzzle_id(std::string(name.substr(0, slash)), std::string(name.substr(slash + 1)));
}

GameId game_id(const Variant& variant, std::string_view name, std::uint64_t seed) {
    if (const Puzzle* puzzle = variant.puzzle(name)) return BoardPuzzle{puzzle->id};
    const GameId id = game_id(name, seed);
    return is<BoardPuzzle>(id) ? game_numbered(variant.board, name).value_or(id) : id;
}

GameId puzzle_id(const std::string& pack, const std::string& id) {
    const auto day = pack == daily_pack ? day_named(id) : std::nullopt;
    return day ? GameId(DailyPuzzle{*day}) : PackPuzzle{pack, id};
}

bool is_reserved(std::string_view name) {
    const GameId id = game_id(name);
    return is<CustomGame>(id) || is<ClassicGame>(id) || !number_of(id).empty() || folded(name) == random_game ||
           folded(name) == new_game;
}

std::string name_of(const GameId& id) {
    if (const auto* puzzle = std::get_if<BoardPuzzle>(&id)) return puzzle->id;
    if (const auto* puzzle = std::get_if<PackPuzzle>(&id)) return puzzle->pack + '/' + puzzle->id;
    if (const auto* puzzle = std::get_if<DailyPuzzle>(&id)) return daily_pack + ('/' + name_of(puzzle->day));
    if (is<ChallengeGame>(id)) return std::string(challenge_prefix) + number_of(id);
    return is<ClassicGame>(id) ? classic_game : number_of(id);
}

std::string number_of(const GameId& id) {
    if (const auto* game = std::get_if<NumberedGame>(&id)) return std::to_string(game->number);
    const auto* game = std::get_if<ChallengeGame>(&id);
    return game == nullptr ? "" : std::to_string(game->pegs) + '-' + std::to_string(game->seed);
}

std::optional<GameId> game_numbered(const Board& board, std::string_view number) {
    if (GameId id = game_id(number); !number_of(id).empty()) return id;
    if (const auto hole = board.hole_named(folded(number))) return NumberedGame{*hole + 1};
    return challenge_numbered(folded(number), std::nullopt);
}

}  // namespace pegboard
