// Sifts out positions that can reach none of a set of goals: each goal outweighs them by some pagoda function.
// It learns its functions from the very positions that the search meets.
#pragma once

#include "solver/machine/bits.hpp"
#include "solver/proofs/pagoda.hpp"

namespace pegboard::solver {

class Sieve {
    using Half = std::int16_t __attribute__((vector_size(32)));

    /// Weights by 32 functions at once.
    struct alignas(64) Lanes {
        Half low, high;

        // Through a plain array: some releases of GCC lose a write to one lane of a vector, or make it to the wrong
        // one.
        using Plain = std::array<std::int16_t, 32>;
        void set(std::size_t lane, int value) {
            auto plain = std::bit_cast<Plain>(*this);
            plain[lane] = static_cast<std::int16_t>(value);
            *this = std::bit_cast<Lanes>(plain);
        }
        [[nodiscard]] int get(std::size_t lane) const { return std::bit_cast<Plain>(*this)[lane]; }

        [[nodiscard]] Lanes operator+(const Lanes& other) const { return {low + other.low, high + other.high}; }
        [[nodiscard]] Lanes operator-(const Lanes& other) const { return {low - other.low, high - other.high}; }

        [[nodiscard]] bool any_negative() const {
            using Words = Word __attribute__((vector_size(32)));
            const auto words = __builtin_bit_cast(Words, low | high);
            const auto pair = __builtin_shufflevector(words, words, 0, 1) | __builtin_shufflevector(words, words, 2, 3);
            return ((pair[0] | pair[1]) & 0x8000'8000'8000'8000) != 0;
        }
    };

    static constexpr std::size_t max_banks = 8;
    /// Set only for the banks in use: there is one of these for every position searched.
    using Weights = std::array<Lanes, max_banks>;

public:
    /// Learns at most 32 functions for each of `banks`.
    Sieve(const Board& board, Budget& budget, std::size_t banks = max_banks)
        : board_(board), budget_(budget), bytes_(board), max_pagodas_(banks * 32) {}

    /// Takes new goals, less those that `start` provably cannot reach. What it has learnt stays true.
    void aim(const Pegs& start, std::vector<Pegs> goals);
    [[nodiscard]] bool has_goals() const { return !goals_.empty(); }

    /// Looks for functions that sift out `pegs`, and returns how many linear programs that took.
    std::size_t learn_from(const Pegs& pegs);

    /// Spends on learning from `layer` a small part of what it will cost to search it.
    template <class Key>
    void study(const Block<Key>& layer) {
        constexpr std::size_t positions_per_program = 5000;
        credit_ += layer.size();
        for (std::size_t i = 0; i < layer.size() && credit_ >= positions_per_program && !is_full(); ++i)
            credit_ -= std::min(credit_, positions_per_program * learn_from(layer[i].pegs()));
    }

    /// Those of `jumps` from `pegs` that may still lead to a goal, moved to the front.
    template <class Key>
    [[nodiscard]] std::span<JumpIndex> sift(const Key& pegs, std::span<JumpIndex> jumps) const {
        if (banks_.empty() || jumps.empty()) return jumps;
        const Weights weights = weigh(pegs);
        std::size_t kept = 0;
        for (std::size_t goal = 0; goal < goals_.size() && kept < jumps.size(); ++goal) {
            if (!outweighs(weights, goal)) continue;
            std::size_t end = jumps.size();
            for (const Lanes* weight = weights.data(); const Bank& bank : banks_) {
                const Lanes spare = *weight++ - bank.of_goal[goal];
                const Lanes* const losses = bank.of_jump.data();
                for (JumpIndex& jump : jumps.first(std::exchange(end, kept)).subspan(kept)) {
                    const bool passes = !(spare - losses[jump]).any_negative();
                    std::swap(jump, jumps[end]);
                    end += static_cast<std::size_t>(passes);
                }
            }
            kept = end;
        }
        return jumps.first(kept);
    }

    static constexpr std::size_t max_goals = 600;

private:
    struct Bank {
        /// By each value of each byte of the pegs.
        std::vector<Lanes> of_byte;
        /// What each jump loses.
        std::vector<Lanes> of_jump;
        std::vector<Lanes> of_goal;
    };

    template <class Key>
    [[nodiscard]] Weights weigh(const Key& pegs) const {
        Weights weights;
        for (std::size_t bank = 0; bank < banks_.size(); ++bank) {
            Lanes sum{};
            pegs.for_each_entry(bytes_, [&](std::size_t entry) { sum = sum + banks_[bank].of_byte[entry]; });
            weights[bank] = sum;
        }
        return weights;
    }

    /// Whether `weights` are at least the goal's by every function.
    [[nodiscard]] bool outweighs(const Weights& weights, std::size_t goal) const {
        for (std::size_t bank = 0; bank < banks_.size(); ++bank)
            if ((weights[bank] - banks_[bank].of_goal[goal]).any_negative()) return false;
        return true;
    }

    [[nodiscard]] bool is_full() const { return pagodas_.size() == max_pagodas_; }

    [[nodiscard]] std::optional<Pagoda> separating(const Pegs& pegs, const Pegs& goal);
    void add(Pagoda pagoda);

    const Board& board_;
    Budget& budget_;
    Bytes bytes_;
    std::size_t max_pagodas_;
    std::optional<PagodaFinder> finder_;
    std::vector<Pegs> goals_;
    std::vector<Pagoda> pagodas_;
    std::vector<Bank> banks_;
    std::size_t credit_ = 0;
};

}  // namespace pegboard::solver
