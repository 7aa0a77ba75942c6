#include "game/runner.hpp"

#include <algorithm>

namespace pegboard {

void Runner::run(const Sender& sender, const Task& step) {
    running_ = sender;
    try {
        step();
    } catch (const Problem& problem) {
        return answers_.with_rejection(take_sender(), problem);
    } catch (const std::bad_alloc&) {
        return answers_.with_rejection(take_sender(), Problem({"rejected.no_memory"}));
    }
    if (running_) answers_.with_state(take_sender());
}

void Runner::cancel(Wait wait) {
    std::erase_if(waiting_, [&](const auto& each) {
        const auto& [its_wait, sender] = each.second;
        if (its_wait == wait && sender.frontend != 0) answers_.with_rejection(sender, Problem({"rejected.overtaken"}));
        return its_wait == wait;
    });
}

bool Runner::is_waiting_for(Wait wait) const {
    return std::ranges::any_of(waiting_, [&](const auto& each) { return each.second.wait == wait; });
}

void Runner::on(const Finished& finished) {
    if (finished.ticket == 0) run({}, finished.rest);
    else if (const auto waiting = waiting_.extract(finished.ticket)) run(waiting.mapped().sender, finished.rest);
}

}  // namespace pegboard
