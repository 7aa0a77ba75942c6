#include "solver/proofs/pagoda.hpp"

#include <algorithm>
#include <cmath>

namespace pegboard::solver {

int weight(std::span<const int> of_hole, const Pegs& pegs) {
    int sum = 0;
    for (Hole hole = 0; hole < of_hole.size(); ++hole) sum += pegs[hole] ? of_hole[hole] : 0;
    return sum;
}

int Pagoda::weight(const Pegs& pegs) const {
    int sum = solver::weight(of_hole, pegs);
    for (const auto& [patch, if_odd] : terms) sum += is_odd(patch, pegs) ? if_odd : 0;
    return sum;
}

int Pagoda::loss(Jump jump) const {
    int least = of_hole[jump.from] + of_hole[jump.over] - of_hole[jump.to];
    for (const auto& [patch, if_odd] : terms) least -= crosses(patch, jump) ? std::abs(if_odd) : 0;
    return least;
}

// The program asks how often to play each jump, in fractions and in any order, to turn the pegs into the goal. It may
// miss in a hole, at a cost. If some cost is unavoidable, the prices of its rows are a pagoda function.
PagodaFinder::PagodaFinder(const Board& board, std::span<const Pegs> patches, const Budget& budget)
    : board_(board), program_(board.size(), budget) {
    for (const auto [from, over, to] : board.jumps()) program_.add_column({{from, -1}, {over, -1}, {to, 1}}, 0);
    for (Hole hole = 0; hole < board.size(); ++hole)
        for (const double miss : {1, -1}) program_.add_column({{hole, miss}}, 1);
    for (const Pegs& patch : patches) add_patch(patch);
}

void PagodaFinder::add_patch(const Pegs& patch) {
    LinearProgram::Entries crossing;
    for (std::size_t i = 0; i < board_.jumps().size(); ++i)
        if (crosses(patch, board_.jumps()[i])) crossing.emplace_back(i, 1);
    program_.add_row(crossing);
    patches_.push_back(patch);
}

std::optional<Pagoda> PagodaFinder::separating(const Pegs& pegs, const Pegs& goal) {
    constexpr int max_rounds = 8;
    for (Hole hole = 0; hole < board_.size(); ++hole)
        program_.require_exactly(hole, (goal[hole] ? 1 : 0) - (pegs[hole] ? 1 : 0));
    for (int round = 0;; ++round) {
        // A patch that is odd in one and even in the other takes a whole jump across it.
        for (std::size_t i = 0; i < patches_.size(); ++i)
            program_.require_at_least(board_.size() + i, is_odd(patches_[i], pegs ^ goal) ? 1 : 0);
        const auto cost = program_.least_cost();
        if (!cost) return std::nullopt;
        if (*cost > 1e-6) return in_whole_numbers(pegs, goal);
        const auto patch =
            patches_.size() < max_patches && round < max_rounds ? cheated_patch(pegs ^ goal) : std::nullopt;
        if (!patch) return std::nullopt;
        add_patch(*patch);
    }
}

// One that is odd in `difference`, yet which the program's fractions of jumps cross less than once in all. By
// elimination, it is kept clear of the most played jumps first.
std::optional<Pegs> PagodaFinder::cheated_patch(const Pegs& difference) const {
    if (difference.none()) return std::nullopt;
    std::vector<std::pair<double, Jump>> played;
    for (const Jump jump : board_.jumps()) played.emplace_back(program_.amount(played.size()), jump);
    std::ranges::sort(played, std::greater{});

    Pegs patch = Pegs{}.set(holes_in(difference).front());
    std::vector<Pegs> even;  // adding any of these leaves it odd, and clear of the jumps so far
    for (Hole hole = 0; hole < board_.size(); ++hole)
        if (!patch[hole]) even.push_back(Pegs(difference[hole] ? patch : Pegs{}).set(hole));
    double crossings = 0;
    for (const auto& [amount, jump] : played) {
        const auto found = std::ranges::find_if(even, [it = jump](const Pegs& each) { return crosses(each, it); });
        if (found == even.end()) {
            crossings += crosses(patch, jump) ? amount : 0;
            continue;
        }
        const Pegs pivot = *found;
        even.erase(found);
        for (Pegs& each : even)
            if (crosses(each, jump)) each ^= pivot;
        if (crosses(patch, jump)) patch ^= pivot;
    }
    return crossings < 0.99 ? std::optional(patch) : std::nullopt;
}

std::optional<Pagoda> PagodaFinder::in_whole_numbers(const Pegs& pegs, const Pegs& goal) const {
    std::vector<double> prices(board_.size() + patches_.size());
    double total = 0;
    for (std::size_t row = 0; row < prices.size(); ++row) total += std::abs(prices[row] = program_.price(row));
    for (int scale = 1; scale * total + static_cast<double>(prices.size()) < max_pagoda_weight; ++scale) {
        const auto whole = [&](std::size_t row) { return static_cast<int>(std::lround(prices[row] * scale)); };
        Pagoda pagoda;
        for (Hole hole = 0; hole < board_.size(); ++hole) pagoda.of_hole.push_back(whole(hole));
        for (std::size_t i = 0; i < patches_.size(); ++i)
            if (const int price = whole(board_.size() + i); price != 0)
                pagoda.terms.push_back({patches_[i], is_odd(patches_[i], goal) ? price : -price});
        const auto gains = [&](Jump jump) { return pagoda.loss(jump) < 0; };
        if (std::ranges::none_of(board_.jumps(), gains) && pagoda.weight(pegs) < pagoda.weight(goal)) return pagoda;
    }
    return std::nullopt;
}

}  // namespace pegboard::solver
