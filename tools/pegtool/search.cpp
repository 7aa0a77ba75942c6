#include "pegtool/search.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>
#include <utility>

namespace pegboard {

Search::Search(const Job& job) : job_(job), limits_(limits_from(*job.settings)) {
    Signals::hold();
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_DFL);
#endif
    signals_.emplace([this] { interruption_.request_stop(); });
    limits_.stop = interruption_.get_token();
    if (isatty(STDERR_FILENO) != 0) limits_.on_progress = [this](const Progress& progress) { show(progress); };
}

Limits Search::limited() const {
    return limits_.within(job_.time_limit.value_or(job_.settings->number("solver.seconds")));
}

std::ostream& Search::out() {
    if (std::exchange(showing_, false)) std::cerr << "\r\033[K";
    return std::cout;
}

void Search::show(const Progress& progress) {
    if (Limits::Clock::now() < next_showing_) return;
    next_showing_ = Limits::Clock::now() + std::chrono::milliseconds(200);
    showing_ = true;
    constexpr std::array keys{"tool.progress.layer", "tool.progress.pegs", "tool.progress.moves"};
    const auto& [of, at_least, at_most] = progress.bounds;
    const Phrase known{keys.at(static_cast<std::size_t>(of)),
                       {{"pegs", progress.pegs}, {"least", at_least}, {"most", at_most}}};
    // With wrapping off, since only the last row of a line that wrapped could be wiped.
    std::cerr << "\r\033[K\033[?7l" +
                     job_.say(known.then({"tool.progress.searched", {{"positions", progress.positions_searched}}})) +
                     "\033[?7h";
}

}  // namespace pegboard
