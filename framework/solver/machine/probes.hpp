// Searches a hash table for many keys at once. One at a time, each search would wait for memory and then end in a
// mispredicted branch. Here all their homes are fetched together; then all keys try them, those that
// failed try the next slots, and so on, with no branch that depends on a key.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace pegboard::solver {

/// An entry is a position, or a struct with a position as `key`. Either has an `absorb` for its duplicates.
template <class Entry>
[[nodiscard]] const auto& key_of(const Entry& entry) {
    if constexpr (requires { entry.key; }) return entry.key;
    else return entry;
}

/// No position is without pegs, so that marks a vacant slot.
template <class Entry>
[[nodiscard]] bool is_vacant(const Entry& entry) {
    return key_of(entry) == std::remove_cvref_t<decltype(key_of(entry))>{};
}

/// Whether a search for `key` ends at `slot`.
template <class Key, class Entry>
[[nodiscard]] bool is_place_of(const Key& key, const Entry& slot) {
    return (int{key_of(slot) == key} | int{is_vacant(slot)}) != 0;
}

template <class Item>
class Probes {
public:
    /// Not a power of two, or several batches would compete for the same cache sets.
    static constexpr std::size_t capacity = 4000 / sizeof(Item) + 20;

    /// Returns whether the batch is now full.
    bool add(const Item& item) {
        items_[size_] = item;
        return ++size_ == capacity;
    }

    void clear() { size_ = 0; }

    /// Empties the batch. Calls `tried(item, slot, is_its_place)` for each slot tried, then `found(item, slot)`.
    template <class HomeOf, class Tried, class Found>
    void run(HomeOf home_of, Tried tried, Found found) {
        const auto items = std::span(items_).first(std::exchange(size_, 0));
        std::array<decltype(home_of(key_of(items[0]))), capacity> slots;
        for (std::size_t i = 0; i < items.size(); ++i) __builtin_prefetch(slots[i] = home_of(key_of(items[i])));

        std::array<std::uint32_t, capacity> searching;
        std::size_t left = 0;
        const auto attempt = [&](std::uint32_t i) {
            auto* const slot = slots[i];
            const bool is_its_place = is_place_of(key_of(items[i]), *slot);
            tried(items[i], *slot, is_its_place);
            const auto failed = static_cast<std::size_t>(!is_its_place);
            slots[i] = slot + failed;
            searching[left] = i;
            left += failed;
        };
        for (std::uint32_t i = 0; i < items.size(); ++i) attempt(i);
        while (left > 0)
            for (const std::uint32_t i : std::span(searching).first(std::exchange(left, 0))) attempt(i);
        for (std::size_t i = 0; i < items.size(); ++i) found(items[i], *slots[i]);
    }

private:
    unsigned size_ = 0;
    std::array<Item, capacity> items_;  // not zeroed: that would outweigh a small search
};

}  // namespace pegboard::solver
