#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace pegboard {

/// What a search knows so far of the number that it is after.
struct Bounds {
    enum class Of { nothing, pegs, moves };

    Of of = Of::nothing;
    std::size_t at_least = 0, at_most = 0;
};

struct Progress {
    /// In the positions being searched now.
    std::size_t pegs = 0;
    std::size_t positions_searched = 0;
    Bounds bounds{};
};

/// What a search may use.
struct Limits {
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline = Clock::time_point::max();
    std::stop_token stop{};
    std::size_t memory = std::size_t{1} << 30;
    /// Whether to use AVX2 and BMI2 where the processor has them.
    bool simd = true;
    std::size_t threads = SIZE_MAX;
    /// Called on the searching thread, after each layer.
    std::function<void(Progress)> on_progress{};
    /// For a platform on which no other thread can request a stop.
    std::function<bool()> is_cancelled{};

    [[nodiscard]] bool is_spent() const {
        return stop.stop_requested() || Clock::now() >= deadline || (is_cancelled && is_cancelled());
    }

    /// The same limits, ending no later than `seconds` from now.
    [[nodiscard]] Limits within(double seconds) const {
        constexpr double a_year = 365 * 24 * 3600.0;
        const std::chrono::duration<double> span(std::min(seconds, a_year));
        Limits sooner = *this;
        sooner.deadline = std::min(deadline, Clock::now() + std::chrono::duration_cast<Clock::duration>(span));
        return sooner;
    }
};

/// Why a search ended before it had its answer.
enum class Shortage { none, time, memory, cancelled };

}  // namespace pegboard
