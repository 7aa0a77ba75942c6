#include "solver/machine/budget.hpp"

#include <sys/mman.h>

#include <algorithm>

namespace pegboard::solver {
namespace {

/// As large as on any system.
constexpr std::size_t page = 64 << 10;

std::size_t in_cache_lines(std::size_t bytes) { return bytes / 64 * 64 + 64; }

}  // namespace

Budget::Budget(Limits limits) : limits_(std::move(limits)) {
    // The sixteenth is for the program itself and the small lists that are not counted. Where the system allows less,
    // half as much again is left free, or no thread could start and no list grow.
    for (mapped_ = (limits_.memory - limits_.memory / 16) / page * page; mapped_ > 0;
         mapped_ = mapped_ / 2 / page * page) {
        const std::size_t spare = mapped_ / 2;
        mapping_ =
            mmap(nullptr, mapped_ + spare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (mapping_ == MAP_FAILED) continue;
        munmap(static_cast<std::byte*>(mapping_) + mapped_, spare);
        // Clearing even one huge page would outweigh a small search.
        const std::size_t small_start = std::min<std::size_t>(mapped_, 2 << 20);
        madvise(static_cast<std::byte*>(mapping_) + small_start, mapped_ - small_start, MADV_HUGEPAGE);
        free_[static_cast<std::byte*>(mapping_)] = mapped_;
        break;
    }
}

Budget::~Budget() {
    if (mapped_ > 0) munmap(mapping_, mapped_);
}

void Budget::check() const {
    if (limits_.is_spent()) throw Exhausted(limits_.stop.stop_requested() ? Shortage::cancelled : Shortage::time);
}

void Budget::note_layer(std::size_t pegs, std::size_t positions) {
    positions_ += positions;
    if (limits_.on_progress) limits_.on_progress({pegs, positions_});
}

void* Budget::take(std::uint64_t bytes) {
    if (bytes > mapped_) throw Exhausted(Shortage::memory);
    const std::size_t rounded = in_cache_lines(static_cast<std::size_t>(bytes));
    const auto stretch = std::ranges::find_if(free_, [&](const auto& each) { return each.second >= rounded; });
    if (stretch == free_.end()) throw Exhausted(Shortage::memory);
    const auto [start, size] = *stretch;
    free_.erase(stretch);
    if (size > rounded) free_[start + rounded] = size - rounded;
    return start;
}

void Budget::give_back(void* memory, std::size_t bytes) {
    const auto join_next = [&](auto stretch) {
        const auto next = std::next(stretch);
        if (next == free_.end() || stretch->first + stretch->second != next->first) return;
        stretch->second += next->second;
        free_.erase(next);
    };
    const auto freed = free_.emplace(static_cast<std::byte*>(memory), in_cache_lines(bytes)).first;
    join_next(freed);
    if (freed != free_.begin()) join_next(std::prev(freed));
}

}  // namespace pegboard::solver
