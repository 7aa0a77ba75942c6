// Runs a loop on every core, compiled both portably and for AVX2 and BMI2.
#pragma once

#include <atomic>

#include "platform/machine.hpp"
#include "solver/machine/budget.hpp"

namespace pegboard::solver {

/// Hands out a loop's indices a few at a time, until they or the budget run out.
class Shares {
public:
    Shares(const Budget& budget, std::size_t count, std::size_t share)
        : budget_(budget), count_(count), share_(share) {}

    template <class Visit>
    void for_each(Visit visit) {
        for (std::size_t first = next_.fetch_add(share_); first < count_ && !budget_.limits().is_spent();
             first = next_.fetch_add(share_))
            for (std::size_t index = first, end = std::min(first + share_, count_); index < end; ++index) visit(index);
    }

    void give_up() { next_ = count_; }

private:
    const Budget& budget_;
    std::size_t count_;
    std::size_t share_;
    std::atomic<std::size_t> next_ = 0;
};

// Flattening inlines the whole of `work`, which is so compiled once for each kind of processor.
template <class Work>
#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2,popcnt")]]
#endif
[[gnu::flatten]] void
run_with_simd(Work& work, Shares& shares) {
    work(shares);
}

/// Calls `work(Shares&)` on each thread, for `count` indices in shares of `share`. Throws Exhausted if cut short.
template <class Work>
void in_parallel(const Budget& budget, std::size_t count, std::size_t share, Work work) {
    constexpr std::size_t shares_worth_a_thread = 4;
    Shares shares(budget, count, share);
    const bool simd = budget.limits().simd && has_simd();
    on_threads(std::min(count / share / shares_worth_a_thread, budget.limits().threads),
               [&] { simd ? run_with_simd(work, shares) : work(shares); });
    budget.check();
}

}  // namespace pegboard::solver
