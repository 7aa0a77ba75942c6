#pragma once

#include "solver/machine/bits.hpp"

namespace pegboard::solver {

/// Weights by 32 functions at once.
struct alignas(64) Lanes {
    static constexpr std::size_t count = 32;
    using Half = std::int16_t __attribute__((vector_size(32)));
    using Plain = std::array<std::int16_t, count>;

    Half low, high;

    // Through a plain array: some releases of GCC lose a write to one lane of a vector, or make it to the wrong one.
    void set(std::size_t lane, int value) {
        auto lanes = plain();
        lanes[lane] = static_cast<std::int16_t>(value);
        *this = std::bit_cast<Lanes>(lanes);
    }
    [[nodiscard]] Plain plain() const { return std::bit_cast<Plain>(*this); }

    [[nodiscard]] Lanes operator+(const Lanes& other) const { return {low + other.low, high + other.high}; }
    [[nodiscard]] Lanes operator-(const Lanes& other) const { return {low - other.low, high - other.high}; }

    [[nodiscard]] bool any_negative() const {
        using Words = Word __attribute__((vector_size(32)));
        const auto words = __builtin_bit_cast(Words, low | high);
        const auto pair = __builtin_shufflevector(words, words, 0, 1) | __builtin_shufflevector(words, words, 2, 3);
        return ((pair[0] | pair[1]) & 0x8000'8000'8000'8000) != 0;
    }
};

}  // namespace pegboard::solver
