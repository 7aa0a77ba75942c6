#pragma once

#include "solver/proofs/verdict.hpp"

namespace pegboard {

struct Query {
    Position position;
    /// A legal line to improve on.
    Line known{};
    /// Asked as the verdict grows, to end the search before all is settled.
    std::function<bool(const Verdict&)> is_enough{};
    /// A limit on work that, unlike one on time, gives the same verdict on every run.
    std::size_t max_width = SIZE_MAX;
};

[[nodiscard]] Verdict solve(const Board& board, const Query& query, const Limits& limits);

}  // namespace pegboard
