#pragma once

#include <algorithm>
#include <random>

#include "storage/key_values.hpp"
#include "storage/writer.hpp"
#include "text/words.hpp"

namespace pegboard {

/// The games or the drafts that a player has made, of which one is open. Each has a file, `BOARD.RANDOM.yaml`, that
/// nothing else is ever written to: if another copy of the game has changed it meanwhile, this copy takes a new one.
/// A file is read only when its item is wanted, so a start does not pay for them all.
template <class Item, Item (*Read)(const Yaml&), std::string (*Write)(const Item&)>
class Kept {
public:
    using Wanted = std::function<bool(const Item&)>;
    using Found = std::pair<std::string, Item>;

    Kept(Writer& writer, const std::string& kind)
        : writer_(writer),
          folder_(writer.platform.folders.user_state / kind),
          order_(writer, writer.platform.folders.user_state / (kind + "-order.yaml")),
          chance_(writer.platform.seed + std::hash<std::string>{}(kind)) {}  // so that no game has a draft's id

    [[nodiscard]] const std::string& open_id() const { return open_id_; }

    /// With their ids, the latest first. An empty `board` is any.
    [[nodiscard]] std::vector<Found> all(const std::string& board = "", const Wanted& is_wanted = {},
                                         std::size_t most = SIZE_MAX) {
        std::vector<Found> found;
        for (const std::string& id : ids(board.empty() ? "" : prefix_for(board))) {
            if (found.size() == most) break;
            const auto& item = find(id);
            if (item && (board.empty() || item->board_id() == board) && (!is_wanted || is_wanted(*item)))
                found.emplace_back(id, *item);
        }
        return found;
    }

    [[nodiscard]] std::optional<Found> latest(const std::string& board = "", const Wanted& is_wanted = {}) {
        auto found = all(board, is_wanted, 1);
        return found.empty() ? std::nullopt : std::optional(std::move(found[0]));
    }

    [[nodiscard]] std::optional<Item> with_id(const std::string& id) {
        return std::ranges::count(ids(id), id) > 0 ? find(id) : std::nullopt;
    }

    /// With no `id` it is a new one. Of those that were never begun, only the last that was left on a board stays.
    void open(const Item& item, const std::string& id = "") {
        constexpr std::size_t open_and_last = 2;
        open_id_ = id.empty() ? new_id(item) : id;
        last_kept_ = item;
        keep(item);
        const auto recent = all(item.board_id(), {}, 2 * open_and_last);
        for (std::size_t rank = open_and_last; rank < recent.size(); ++rank)
            if (!recent[rank].second.is_begun()) remove(recent[rank].first);
    }

    /// The open one, as it is now.
    void keep(const Item& item) {
        change(open_id_, item, *std::exchange(last_kept_, item));
        place(open_id_, true);
    }

    /// Changes one that is not open, and leaves it in its place.
    void update(const std::string& id, const Item& item) {
        if (const auto before = find(id)) change(id, item, *before);
    }

    /// Adds one from elsewhere, under its own id if that is free.
    void add(std::string id, const Item& item, bool is_latest) {
        const std::string prefix = prefix_for(item.board_id());
        const bool is_usable =
            id.starts_with(prefix) && id.find_first_not_of(id_characters, prefix.size()) == std::string::npos;
        if (!is_usable || id.size() > 100 || find(id)) id = new_id(item);
        change(id, item, item);
        place(id, is_latest);
    }

    /// Unless another copy has gone on with it meanwhile.
    void remove(const std::string& id) {
        if (const auto item = find(id)) change(id, std::nullopt, *item);
        order_.add({{{id, ""}}});
    }

    /// Takes in what a file of an older release held, the latest first. Once that is written, the file is set aside.
    void migrate(const Path& file, const std::vector<Item>& items) {
        for (auto item = items.rbegin(); item != items.rend(); ++item) {
            // By its content, so that two copies which start at once choose the same id.
            const std::string id = prefix_for(item->board_id()) + checksum_of(Write(*item));
            if (!find(id)) add(id, *item, true);
        }
        migrated_.push_back(file);
        set_migrated_aside();
    }

protected:
    [[nodiscard]] const Path& folder() const { return folder_; }

    /// Those that start with `prefix`, the latest first.
    [[nodiscard]] std::vector<std::string> ids(const std::string& prefix) {
        const Order& order = order_.read();
        std::set<std::pair<std::int64_t, std::string>> sorted;
        const auto take = [&](const std::string& id) {
            if (id.starts_with(prefix) && id.find('.') != std::string::npos)
                sorted.emplace(-to_number<std::int64_t>(order.at(id)).value_or(-1'000'000'000), id);
        };
        for (const Path& file : writer_.keeps ? files().list(folder_) : std::vector<Path>{})
            if (file.extension() == ".yaml") take(file.stem().string());
        for (const auto& [id, entry] : entries_)
            if (entry.change != 0) take(id);
        std::vector<std::string> result;
        for (const auto& [rank, id] : sorted) result.push_back(id);
        return result;
    }

    /// As this copy has changed it, or else as its file has it now.
    const std::optional<Item>& find(const std::string& id) {
        Entry& entry = entries_[id];
        if (entry.change != 0 || !writer_.keeps) return entry.item;
        if (const Stamp stamp = files().stamp(file_of(id)); std::exchange(entry.stamp, stamp) != stamp)
            entry.item = writer_.read(file_of(id), Read);
        return entry.item;
    }

private:
    static constexpr std::string_view order_section = "order", id_characters = "abcdefghijklmnopqrstuvwxyz0123456789-";
    /// A number for each id. Higher is later.
    using Order = KeyValues<order_section, 5>;

    struct Entry {
        std::optional<Item> item;
        Stamp stamp;
        /// While it is unwritten: the number of the change, and the version that it was made to.
        std::size_t change = 0;
        std::optional<Item> base;
    };

    [[nodiscard]] const Files& files() const { return writer_.platform.folders.files; }
    [[nodiscard]] Path file_of(const std::string& id) const { return folder_ / (id + ".yaml"); }

    [[nodiscard]] static std::string prefix_for(const std::string& board) {
        const bool is_plain = board.size() < 50 && board.find_first_not_of(id_characters) == std::string::npos;
        return (is_plain ? board : checksum_of(board)) + '.';
    }

    [[nodiscard]] std::string new_id(const Item& item) {
        const std::string id = prefix_for(item.board_id()) + checksum_of(std::to_string(chance_()));
        return entries_.contains(id) || files().has(file_of(id)) ? new_id(item) : id;
    }

    void place(const std::string& id, bool is_latest) {
        const std::int64_t sign = is_latest ? 1 : -1;
        std::int64_t beyond_others = 1;
        for (const auto& [other, number] : order_.read().values)
            if (other != id) beyond_others = std::max(beyond_others, sign * to_number<int>(number).value_or(0) + 1);
        if (sign * to_number<std::int64_t>(order_.value().at(id)).value_or(0) < beyond_others)
            order_.add({{{id, std::to_string(sign * beyond_others)}}});
    }

    void change(const std::string& id, std::optional<Item> item, const Item& base) {
        Entry& entry = entries_[id];
        entry.item = std::move(item);
        if (std::exchange(entry.change, ++changes_) == 0) entry.base = base;
        if (writer_.keeps) writer_.write(file_of(id), [this, id] { return job_for(id); });
        else if (!entry.item) entries_.erase(id);
    }

    Writer::Job job_for(const std::string& id) {
        const Entry& entry = entries_[id];
        if (entry.change == 0) return [](StoredFiles& /*files*/) { return Task(); };  // it has moved to a new id
        const std::string spare = new_id(*entry.base);
        return [this, id, spare, entry, file = file_of(id), spare_file = file_of(spare)](StoredFiles& files) -> Task {
            bool is_taken = false;
            files.replace(file, [&]() -> std::optional<std::string> {
                const auto there = files.read(file, Read);
                is_taken = there && !there->is_same_as(*entry.base) && !(entry.item && there->is_same_as(*entry.item));
                if (!is_taken && !entry.item) files.platform.store.remove(file);
                return is_taken || !entry.item ? std::nullopt : std::optional(Write(*entry.item));
            });
            const bool moves = is_taken && entry.item && !entry.item->is_same_as(*entry.base);
            if (moves) files.replace(spare_file, [&] { return Write(*entry.item); });
            return [this, id, written = entry, now = moves ? spare : id] { on_written(id, now, written); };
        };
    }

    void on_written(const std::string& id, const std::string& now, const Entry& written) {
        Entry latest = std::exchange(entries_[id], {});
        if (now != id && open_id_ == id) open_id_ = now;
        if (now != id) place(now, open_id_ == now);
        if (latest.change != written.change) change(now, std::move(latest.item), written.item.value_or(*written.base));
        set_migrated_aside();
    }

    void set_migrated_aside() {
        if (migrated_.empty() ||
            std::ranges::any_of(entries_, [](const auto& each) { return each.second.change != 0; }))
            return;
        for (const Path& file : std::exchange(migrated_, {})) {
            writer_.write(file, [file] {
                return [file](StoredFiles& files) {
                    if (files.platform.folders.files.has(file)) static_cast<void>(files.set_aside(file, ".migrated"));
                    return Task();
                };
            });
        }
    }

    Writer& writer_;
    const Path folder_;
    Stored<Order> order_;
    std::mt19937_64 chance_;
    std::map<std::string, Entry> entries_;
    std::size_t changes_ = 0;
    std::string open_id_;
    std::optional<Item> last_kept_;
    std::vector<Path> migrated_;
};

}  // namespace pegboard
