#include "solver/machine/budget.hpp"

#include <algorithm>

#include "platform/machine.hpp"

namespace pegboard::solver {
namespace {

std::size_t in_cache_lines(std::size_t bytes) { return bytes / 64 * 64 + 64; }

}  // namespace

// The sixteenth is for the program itself and the small lists that are not counted.
Budget::Budget(Limits limits)
    : limits_(std::move(limits)), memory_(reserve_memory(limits_.memory - limits_.memory / 16)) {
    free_[memory_.data()] = memory_.size();
}

Budget::~Budget() { release_memory(memory_); }

void Budget::check() const {
    if (limits_.is_spent()) throw Exhausted(limits_.stop.stop_requested() ? Shortage::cancelled : Shortage::time);
}

void Budget::note_layer(std::size_t pegs, std::size_t positions) {
    progress_.pegs = pegs;
    progress_.positions_searched += positions;
    if (limits_.on_progress) limits_.on_progress(progress_);
}

void* Budget::take(std::uint64_t bytes) {
    if (bytes > memory_.size()) throw Exhausted(Shortage::memory);
    const std::size_t rounded = in_cache_lines(static_cast<std::size_t>(bytes));
    const auto stretch = std::ranges::find_if(free_, [&](const auto& each) { return each.second >= rounded; });
    if (stretch == free_.end()) throw Exhausted(Shortage::memory);
    const auto [start, size] = *stretch;
    // A huge table goes at the far end, or the layer made from it would split the room for the next.
    if (rounded > memory_.size() / 4 && size > rounded) return start + (stretch->second -= rounded);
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
