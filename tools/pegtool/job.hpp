#pragma once

#include <optional>

#include "catalog/games.hpp"
#include "program/program.hpp"

namespace pegboard {

/// What the command line asks of one of pegtool's commands.
struct Job {
    const Program& program;
    const Settings* settings = nullptr;

    /// Or packs.
    std::vector<std::string> boards{};
    std::optional<std::string> game{}, after{}, notation{};
    Alteration alteration{};
    std::optional<double> time_limit{};
    /// The solution to replay, or the picture to write. A dash is standard input or output.
    std::string file{};
    bool json = false;
    bool fewest_moves = false;
    bool winning = false;
    bool problems = false;
    std::uint64_t seed = 1;
    std::size_t count = 40;

    [[nodiscard]] std::string say(const Phrase& phrase) const { return program.say(phrase); }
    /// Reads a board, and reports its warnings.
    [[nodiscard]] Variant open(const std::string& board) const;
    /// The position that --game, --pegs, --finish and --after describe.
    [[nodiscard]] Deal position(const Variant& variant) const;
};

/// The position as a board file would draw it.
[[nodiscard]] std::string drawn(const Board& board, const Pegs& pegs);

// Each returns the exit status.
int check(const Job& job);
int render(const Job& job);
int replay(const Job& job);
int solve(const Job& job);
int survey(const Job& job);
int count(const Job& job);
int par(const Job& job);
int pack(const Job& job);
int puzzles(const Job& job);
int grade(const Job& job);

}  // namespace pegboard
