#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/home.hpp"

namespace test {

struct Series {
    std::vector<double> seconds;
    long peak_kib = 0;

    /// Runs a command, and returns its output.
    std::string add(const Arguments& command) {
        const auto start = Clock::now();
        const Result result = run(command);
        seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
        peak_kib = std::max(peak_kib, result.peak_kib);
        if (result.status != 0) throw std::runtime_error(command.front() + " failed: " + result.err);
        return result.out;
    }

    [[nodiscard]] double total() const { return std::reduce(seconds.begin(), seconds.end()); }

    /// The time within which `share` of the runs ended.
    [[nodiscard]] double within(double share) const {
        auto sorted = seconds;
        std::ranges::sort(sorted);
        return sorted.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size()))) - 1);
    }
};

inline void expect(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("wrong answer: " + what);
}

}  // namespace test
