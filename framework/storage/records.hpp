#pragma once

#include <map>
#include <set>

#include "content/games.hpp"
#include "text/yaml.hpp"

namespace pegboard {

/// How a game ended.
struct Result {
    std::size_t pegs = 0;
    bool perfect = false;
    std::size_t moves = 0;

    [[nodiscard]] bool beats(const Result& other) const {
        return std::tuple{pegs, !perfect, moves} < std::tuple{other.pegs, !other.perfect, other.moves};
    }

    /// One peg is not enough for a pack's puzzle that names a finish.
    [[nodiscard]] bool solves(const Deal& deal) const {
        return perfect || (pegs == 1 && deal.start.goal.holes.none() && !is<DailyPuzzle>(deal.id));
    }

    friend bool operator==(const Result&, const Result&) = default;
};

/// The best results on one set of holes and jumps. Each belongs to a start and a goal, whatever those are called.
class Records {
public:
    /// Returns whether `result` is a new best.
    bool add(const Deal& deal, bool aided, const Result& result);
    /// Never lowers one.
    void add(const Records& others);
    [[nodiscard]] std::optional<Result> best(const Deal& deal, bool aided) const;
    // These count what was solved with help too.
    [[nodiscard]] bool has_solved(const Deal& deal) const;
    [[nodiscard]] std::size_t challenges_solved(std::size_t pegs) const;
    /// Of daily puzzles, up to today's or, while that is open, yesterday's.
    [[nodiscard]] std::size_t days_in_a_row(Day today) const;

    /// Takes in the records that format 1 kept for `variant`, by the names of games. Returns whether any was news.
    bool import(const Records& by_name, const Variant& variant);

    [[nodiscard]] static Records read(const Yaml& root);
    [[nodiscard]] std::string text() const;

private:
    bool keep_best(const std::string& problem, bool aided, const Result& result);

    std::map<std::pair<std::string, bool>, Result> results_;
    /// The results of puzzles that have been imported. A puzzle may be edited, so each is taken only once.
    std::set<std::string> imported_;
};

/// The file name for the records of `board`.
[[nodiscard]] std::string records_name(const Board& board);
/// The one that format 1 had: the board's id, and a checksum of its shape.
[[nodiscard]] std::string format_1_name(const Variant& variant);

}  // namespace pegboard
