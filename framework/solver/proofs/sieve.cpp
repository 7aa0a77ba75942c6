#include "solver/proofs/sieve.hpp"

#include <algorithm>

namespace pegboard::solver {

void Sieve::aim(const Pegs& start, std::vector<Pegs> goals) {
    goals_.clear();
    while (!goals.empty()) {
        if (const auto pagoda = separating(start, goals.back())) {
            const int available = weight(*pagoda, start);
            std::erase_if(goals, [&](const Pegs& goal) { return weight(*pagoda, goal) > available; });
        } else {
            goals_.push_back(goals.back());
            goals.pop_back();
        }
    }
    std::ranges::reverse(goals_);
    banks_.clear();
    for (Pagoda& pagoda : std::exchange(pagodas_, {})) add(std::move(pagoda));
}

std::size_t Sieve::learn_from(const Pegs& pegs) {
    const auto bits = WidestBits::of(pegs);
    std::size_t programs = 0;
    Weights weights = weigh(bits);
    for (std::size_t goal = 0; goal < goals_.size() && !is_full(); ++goal) {
        if (!outweighs(weights, goal)) continue;
        ++programs;
        auto pagoda = separating(pegs, goals_[goal]);
        if (!pagoda) break;
        add(std::move(*pagoda));
        weights = weigh(bits);
    }
    return std::max<std::size_t>(programs, 1);
}

std::optional<Pagoda> Sieve::separating(const Pegs& pegs, const Pegs& goal) {
    if (!finder_) finder_.emplace(board_, budget_);
    return finder_->separating(pegs, goal);
}

void Sieve::add(Pagoda pagoda) {
    const std::size_t lane = pagodas_.size() % 32;
    const auto zeros = [](std::size_t count) { return std::vector<Lanes>(count); };
    if (lane == 0) banks_.push_back({zeros(bytes_.count * 256), zeros(board_.jumps().size()), zeros(goals_.size())});
    Bank& bank = banks_.back();
    for (Hole hole = 0; hole < board_.size(); ++hole) {
        Lanes* row = &bank.of_byte[hole / 8 * 256];
        const std::size_t bit = std::size_t{1} << hole % 8;
        for (std::size_t lower = 0; lower < bit; ++lower)
            row[bit + lower].set(lane, row[lower].get(lane) + pagoda[hole]);
    }
    for (std::size_t i = 0; const auto [from, over, to] : board_.jumps())
        bank.of_jump[i++].set(lane, pagoda[from] + pagoda[over] - pagoda[to]);
    for (std::size_t i = 0; const Pegs& goal : goals_) bank.of_goal[i++].set(lane, weight(pagoda, goal));
    pagodas_.push_back(std::move(pagoda));
}

}  // namespace pegboard::solver
