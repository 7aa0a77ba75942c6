// A hash set that many threads fill at once. Each gathers entries by shard and adds a batch under the shard's lock,
// which makes locks rare.
#pragma once

#include <algorithm>
#include <array>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "solver/machine/bits.hpp"
#include "solver/machine/parallel.hpp"
#include "solver/machine/probes.hpp"

namespace pegboard::solver {

template <class Entry>
class Table {
    using Key = std::remove_cvref_t<decltype(key_of(Entry{}))>;

public:
    Table(Budget& budget, std::size_t expected)
        : shards_(expected < 4096 ? 1 : 16),
          homes_(2 * (expected / shards_.size() + 32)),
          slots_(budget, (homes_ + tail) * shards_.size()) {
        constexpr std::size_t run = 1 << 15;
        in_parallel(budget, slots_.size() / run + 1, 2, [&](Shares& shares) {
            shares.for_each(
                [&](std::size_t i) { std::fill_n(&slots_[i * run], std::min(run, slots_.size() - i * run), Entry{}); });
        });
    }

    [[nodiscard]] std::size_t size() const {
        std::size_t total = 0;
        for (const Shard& shard : shards_) total += shard.used;
        return total;
    }

    /// Vacant ones included.
    [[nodiscard]] const Block<Entry>& slots() const { return slots_; }
    /// Whether entries may have been lost for lack of room.
    [[nodiscard]] bool overflowed() const { return std::ranges::any_of(shards_, &Shard::is_full); }

    /// The entry for `key`, or a vacant one, which is all zeros.
    [[nodiscard]] const Entry& operator[](const Key& key) const {
        const Entry* slot = home_of(key);
        while (!is_place_of(key, *slot)) ++slot;
        return *slot;
    }

    /// Looks up many keys, much faster. `found(tag, entry)` is called for each, at the latest when this is destroyed.
    template <class Found>
    class Finder {
    public:
        Finder(const Table& table, Found found) : table_(table), found_(found) {}
        Finder(const Finder&) = delete;
        Finder& operator=(const Finder&) = delete;
        ~Finder() { flush(); }

        void look_up(const Key& key, std::size_t tag) {
            if (batch_.add({key, tag})) flush();
        }

    private:
        struct Wanted {
            Key key;
            std::size_t tag;
        };

        void flush() {
            batch_.run([this](const Key& key) { return table_.home_of(key); }, ignore,
                       [this](const Wanted& wanted, const Entry& entry) { found_(wanted.tag, entry); });
        }

        const Table& table_;
        Found found_;
        Probes<Wanted> batch_;
    };

    template <class Found>
    [[nodiscard]] Finder<Found> finder(Found found) const {
        return {*this, found};
    }

    /// One thread's way into the table. What it holds is added at the latest when it is destroyed.
    class Feed {
    public:
        Feed(Table& table, Shares& shares) : table_(table), shares_(shares) {}
        Feed(const Feed&) = delete;
        Feed& operator=(const Feed&) = delete;
        ~Feed() {
            for (std::size_t shard = 0; shard < table_.shards_.size(); ++shard) flush(shard);
        }

        void add(const Entry& entry) {
            const std::size_t shard = table_.shard_of(key_of(entry));
            if (batches_[shard].add(entry)) flush(shard);
        }

    private:
        void flush(std::size_t shard) {
            if (!table_.add(shard, batches_[shard])) shares_.give_up();
        }

        Table& table_;
        Shares& shares_;
        std::array<Probes<Entry>, 16> batches_;
    };

private:
    struct alignas(64) Shard {
        std::mutex mutex;
        std::size_t used = 0;
        bool is_full = false;
    };

    static constexpr auto ignore = [](const auto&... /*anything*/) {};
    /// Slots after a shard's last home. It counts as full while a batch still fits there, so no probe has to wrap
    /// round.
    static constexpr std::size_t tail = 64 + Probes<Entry>::capacity;

    // A hash's top four bits choose the shard, and the next 32 the home.
    [[nodiscard]] std::size_t shard_of(const Key& key) const { return key.hash() >> 60 & last_shard_; }
    [[nodiscard]] Entry* home_in(std::size_t shard, const Key& key) const {
        return &slots_[shard * (homes_ + tail) + ((key.hash() >> 28 & 0xFFFFFFFF) * homes_ >> 32)];
    }
    [[nodiscard]] Entry* home_of(const Key& key) const { return home_in(shard_of(key), key); }

    /// False if the shard is full.
    bool add(std::size_t index, Probes<Entry>& batch) {
        Shard& shard = shards_[index];
        std::unique_lock lock(shard.mutex, std::defer_lock);
        while (!lock.try_lock()) std::this_thread::yield();  // going to sleep would take far longer than a batch does
        if (shard.is_full) {
            batch.clear();
            return false;
        }
        std::size_t used = shard.used;
        Entry spare{};
        const auto absorb = [&](const Entry& entry, Entry& slot, bool is_its_place) {
            used += static_cast<std::size_t>(is_vacant(slot));
            std::array{&spare, &slot}[static_cast<std::size_t>(is_its_place)]->absorb(entry);
        };
        batch.run([&](const Key& key) { return home_in(index, key); }, absorb, ignore);
        const Entry& last_safe = slots_[(index + 1) * (homes_ + tail) - Probes<Entry>::capacity - 1];
        shard.used = used;
        shard.is_full = used > homes_ - homes_ / 8 || !is_vacant(last_safe);
        return !shard.is_full;
    }

    std::vector<Shard> shards_;
    std::size_t last_shard_ = shards_.size() - 1;
    std::size_t homes_;
    Block<Entry> slots_;
};

}  // namespace pegboard::solver
