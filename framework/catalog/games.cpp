#include "catalog/games.hpp"

#include <algorithm>

#include "rules/challenge.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr std::string_view challenge_prefix = "challenge-";

Deal numbered_game(const Board& board, std::string_view game) {
    const auto number = to_number<std::size_t>(game).value_or(0);
    if (number < 1 || number > board.size()) throw Problem({"rejected.game_out_of_range", {{"last", board.size()}}});
    return {std::to_string(number), start_without(board, number - 1)};
}

std::optional<Deal> challenge_game(const Board& board, std::string_view game, std::uint64_t patience) {
    const auto numbers = challenge_numbers(game);
    if (numbers.size() != 2 || numbers[0] < 2 || numbers[0] >= board.size())
        throw Problem({"rejected.bad_challenge", {{"last", board.size() - 1}}});
    auto challenge = make_challenge(board, static_cast<std::size_t>(numbers[0]), numbers[1], patience);
    if (!challenge) return std::nullopt;
    return Deal{challenge_id(numbers[0], numbers[1]), start_with(board, challenge->pegs),
                std::move(challenge->solution)};
}

/// A refusal lists the games there are, with any other `choices`.
Deal puzzle_game(const Variant& variant, std::string_view game, std::vector<std::string> choices = {}) {
    if (const Puzzle* puzzle = variant.puzzle(game)) return {puzzle->id, puzzle->start};
    if (const auto numbered = game_numbered(variant.board, game)) return deal(variant, *numbered);
    choices.insert(choices.begin(), {classic_game, "1–" + std::to_string(variant.board.size())});
    for (const Puzzle& puzzle : variant.puzzles) choices.push_back(puzzle.id);
    for (const std::size_t pegs : challenge_levels(variant.board)) choices.push_back(challenge_with(pegs));
    throw Problem(with_choices({"rejected.unknown_game", {{"game", std::string(game)}}}, game, choices));
}

Pegs holes_called(const Board& board, std::string_view list, const char* key) {
    Pegs holes;
    for (const std::string& name : split(list, ", ;\n")) {
        const auto number = to_number<std::size_t>(name);
        if (number && (*number < 1 || *number > board.size()))
            throw Problem({"rejected.unknown_hole_number", {{"hole", name}, {"last", board.size()}}});
        holes.set(number ? *number - 1 : hole_called(board, name));
    }
    if (holes.none()) throw Problem({"rejected.no_holes", {{"key", key}}});
    return holes;
}

}  // namespace

const Puzzle* Variant::puzzle(std::string_view puzzle_id) const {
    const auto found =
        std::ranges::find(puzzles, folded(puzzle_id), [](const Puzzle& each) { return folded(each.id); });
    return found == puzzles.end() ? nullptr : &*found;
}

Deal::Kind kind_of(std::string_view game) {
    const std::string word = folded(game);
    if (word.empty()) return Deal::Kind::custom;
    if (word == classic_game) return Deal::Kind::classic;
    if (word.starts_with(challenge_prefix)) return Deal::Kind::challenge;
    return to_number<double>(word) && word.find_first_of("0123456789") < 2 ? Deal::Kind::numbered : Deal::Kind::puzzle;
}

bool is_of_a_pack(const Variant& variant, std::string_view game) {
    return (game.find('/') != std::string_view::npos || folded(game) == daily_pack) && variant.puzzle(game) == nullptr;
}

std::string daily_on(Day day) { return std::string(daily_pack) + '/' + name_of(day); }

bool is_daily(std::string_view game) {
    const auto day = day_named(game.substr(game.find('/') + 1));
    return day && game == daily_on(*day);
}

std::vector<std::size_t> challenge_levels(const Board& board) {
    const std::size_t scale = std::min<std::size_t>(board.size(), 60);
    std::vector<std::size_t> levels;
    for (std::size_t pegs = 1; const std::size_t percent : {25U, 42U, 62U})
        if (pegs = std::max(pegs + 1, scale * percent / 100); pegs < board.size()) levels.push_back(pegs);
    return levels;
}

std::string challenge_with(std::uint64_t pegs) { return std::string(challenge_prefix) + std::to_string(pegs); }

std::string challenge_id(std::uint64_t pegs, std::uint64_t seed) {
    return challenge_with(pegs) + '-' + std::to_string(seed);
}

std::vector<std::uint64_t> challenge_numbers(std::string_view game) {
    if (kind_of(game) != Deal::Kind::challenge) return {};
    std::vector<std::uint64_t> numbers;
    for (const std::string& piece : split(folded(game).substr(challenge_prefix.size()), "-")) {
        const auto number = to_number<std::uint64_t>(piece);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::string game_after(const Variant& variant, const std::string& game) {
    if (kind_of(game) == Deal::Kind::numbered) return random_game;
    if (const auto numbers = challenge_numbers(game); numbers.size() == 2)
        return challenge_id(numbers[0], numbers[1] + 1);
    const Puzzle* puzzle = variant.puzzle(game);
    if (puzzle == nullptr) return classic_game;
    return (puzzle == &variant.puzzles.back() ? variant.puzzles.front() : *std::next(puzzle)).id;
}

std::string number_of(const std::string& game) {
    if (kind_of(game) == Deal::Kind::challenge) return game.substr(challenge_prefix.size());
    return kind_of(game) == Deal::Kind::numbered ? game : "";
}

std::optional<std::string> game_numbered(const Board& board, std::string_view number) {
    const std::string word = folded(number);
    if (kind_of(word) == Deal::Kind::numbered) return word;
    if (const auto hole = board.hole_named(word)) return std::to_string(*hole + 1);
    const std::string challenge = std::string(challenge_prefix) + word;
    return challenge_numbers(challenge).size() == 2 ? std::optional(challenge) : std::nullopt;
}

std::string seeded(const std::string& game, std::uint64_t chance) {
    const auto numbers = challenge_numbers(game);
    return numbers.size() == 1 ? challenge_id(numbers[0], chance % 10'000) : game;
}

Deal deal(const Variant& variant, std::string_view game) {
    switch (kind_of(game)) {
        case Deal::Kind::classic:
            return {classic_game, variant.classic};
        case Deal::Kind::numbered:
            return numbered_game(variant.board, folded(game));
        case Deal::Kind::challenge:
            if (auto challenge = challenge_game(variant.board, game, UINT64_MAX)) return std::move(*challenge);
            throw Problem({"rejected.no_challenge", {{"pegs", challenge_numbers(game)[0]}}});
        case Deal::Kind::puzzle:
        case Deal::Kind::custom:
            break;
    }
    return puzzle_game(variant, game);
}

Deal altered(const Board& board, const Deal& dealt, const Alteration& alteration, bool was_named) {
    Position start = dealt.start;
    if (alteration.pegs) {
        const Pegs pegs = holes_called(board, *alteration.pegs, "pegs");
        start = was_named ? Position{pegs, start.goal} : start_with(board, pegs);
    }
    if (alteration.finish) start.goal = {holes_called(board, *alteration.finish, "finish")};
    if (start == dealt.start) return dealt;
    return {"", start, start.pegs == dealt.start.pegs && !start.goal.is_figure() ? dealt.solution : Line{}};
}

std::optional<Deal> deal_at_once(const Variant& variant, std::string_view game) {
    constexpr std::uint64_t little_patience = 400'000;
    if (folded(game) == random_game) return std::nullopt;
    if (kind_of(game) == Deal::Kind::challenge) return challenge_game(variant.board, game, little_patience);
    if (kind_of(game) != Deal::Kind::puzzle) return deal(variant, game);
    return puzzle_game(variant, game, {random_game, daily_pack});
}

Hole hole_called(const Board& board, std::string_view name) {
    const auto hole = board.hole_named(folded(name));
    if (!hole) throw Problem({"rejected.unknown_hole", {{"hole", std::string(name)}, {"example", board.name(0)}}});
    return *hole;
}

Jump legal_jump(const Board& board, const Pegs& pegs, Hole from, Hole to) {
    const auto refusal = [&](const char* key, Hole hole) {
        return Problem({key, {{"from", board.name(from)}, {"to", board.name(to)}, {"hole", board.name(hole)}}});
    };
    const auto jump = board.jump_between(from, to);
    if (!pegs[from]) throw refusal("rejected.no_peg", from);
    if (!jump) throw refusal("rejected.not_a_jump", to);
    if (pegs[to]) throw refusal("rejected.hole_taken", to);
    if (!pegs[jump->over]) throw refusal("rejected.nothing_to_jump", jump->over);
    return *jump;
}

std::string written_as_moves(const Board& board, std::span<const Jump> line) {
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (i == 0 || line[i].from != line[i - 1].to) text += (i == 0 ? "" : ", ") + board.name(line[i].from);
        text += '-' + board.name(line[i].to);
    }
    return text;
}

Line moves_called(const Board& board, Position start, std::string_view text) {
    Line line;
    for (const std::string& move : split(text, ",")) {
        const auto holes = split(folded(move), "- ");
        if (holes.size() < 2) throw Problem({"solution.half_a_move", {{"text", move}}});
        for (std::size_t i = 1; i < holes.size(); ++i) {
            const Hole from = hole_called(board, holes[i - 1]);
            start = after(start, line.emplace_back(legal_jump(board, start.pegs, from, hole_called(board, holes[i]))));
        }
    }
    return line;
}

}  // namespace pegboard
