#include "engine/scribe.hpp"

#include <algorithm>
#include <utility>

namespace pegboard {
namespace {

constexpr std::chrono::seconds between_tries(2);

struct Attempt {
    bool succeeded = false;
    Warnings warnings;
};

Attempt attempt(Store& store, const Path& file, const Scribe::Draft& draft, Store::IfBusy if_busy) {
    Attempt result;
    const auto contents = [&] {
        std::string text = draft.text(result.warnings);
        if (text.size() > max_stored_size) throw std::system_error(make_error_code(std::errc::file_too_large));
        return text;
    };
    try {
        store.replace(file, contents, if_busy);
        result.succeeded = true;
    } catch (const Problem& problem) {
        result.warnings.push_back(problem);
    } catch (const std::system_error& error) {
        result.warnings.push_back(cannot_write(file, error.code()));
    }
    return result;
}

}  // namespace

void Scribe::write(const Path& file, std::function<Draft()> draft) {
    waiting_.remove_if([&](const Job& job) { return job.file == file; });
    waiting_.push_back({file, std::move(draft)});
    write_next();
}

void Scribe::write_next() {
    const auto next = std::ranges::find(waiting_, false, &Job::has_failed);
    if (is_writing_ || next == waiting_.end()) return;
    const Job job = *next;
    const Draft draft = job.draft();
    const auto if_busy = is_quitting_ ? Store::IfBusy::write_anyway : Store::IfBusy::fail;
    const auto write = [&store = platform_.store, file = job.file, draft, if_busy] {
        return attempt(store, file, draft, if_busy);
    };
    platform_.writing.run(write, [this, job, draft,
                                  was_last_try = is_quitting_](const std::optional<Attempt>& outcome) {
        is_writing_ = false;
        const Attempt result =
            outcome.value_or(Attempt{false, {cannot_write(job.file, make_error_code(std::errc::not_enough_memory))}});
        report(result.warnings);
        if (result.succeeded) draft.on_written();
        else if (!was_last_try && std::ranges::count(waiting_, job.file, &Job::file) == 0)
            waiting_.push_back({job.file, job.draft, !is_quitting_});
        if (!result.succeeded && !std::exchange(will_retry_, true))
            platform_.timers.after(between_tries, [this] { retry(); });
        write_next();
    });
    waiting_.erase(next);
    is_writing_ = true;
}

void Scribe::retry() {
    will_retry_ = false;
    for (Job& job : waiting_) job.has_failed = false;
    write_next();
}

void Scribe::on(const Quitting& /*quitting*/) {
    is_quitting_ = true;
    retry();
}

void Scribe::report(const Warnings& warnings) {
    for (const Problem& problem : warnings) {
        // A full disk fails every file, and is one piece of news.
        const auto& blanks = problem.phrase.blanks;
        if (reported_.insert(problem.phrase.key + problem.place.file + (blanks.empty() ? "" : blanks.back().value))
                .second)
            bus_.post(Notice{problem});
    }
}

}  // namespace pegboard
