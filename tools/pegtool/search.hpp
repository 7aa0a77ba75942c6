#pragma once

#include <iosfwd>

#include "pegtool/job.hpp"
#include "platform/native/signals.hpp"
#include "solver/machine/limits.hpp"

namespace pegboard {

/// Limits that end at Ctrl-C, and show progress on a terminal once the work has gone on for a while.
class Search {
public:
    explicit Search(const Job& job);

    [[nodiscard]] const Limits& unlimited() const { return limits_; }
    /// With the time that was asked for, from now.
    [[nodiscard]] Limits limited() const;

    /// Standard output, with the progress line out of the way.
    std::ostream& out();

private:
    void show(const Progress& progress);

    const Job& job_;
    Limits limits_;
    std::stop_source interruption_;
    Limits::Clock::time_point next_showing_ = Limits::Clock::now() + std::chrono::milliseconds(500);
    bool showing_ = false;
    std::optional<Signals> signals_;
};

}  // namespace pegboard
