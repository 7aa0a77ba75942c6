#include "content/packs.hpp"

#include <algorithm>

#include "content/board_file.hpp"
#include "content/catalog.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {

std::vector<Path> Packs::files() const {
    std::vector<Path> files = shipped_then_own(folders_, "packs");
    for (auto file = files.begin(); file != files.end();) {
        const auto earlier = std::ranges::find(files.begin(), file, folded(file->stem().string()), id_of);
        if (earlier != file) *earlier = *file;
        file = earlier == file ? file + 1 : files.erase(file);
    }
    return files;
}

PackPtr Packs::in(const Path& file) {
    if (shipped_.contains(file)) return shipped_.at(file);
    if (id_of(file) == daily_pack) throw Problem({"pack.reserved_id", {{"file", file.string()}}});
    const bool is_shipped = file.parent_path() == folders_.variants / "packs";
    auto pack = std::make_shared<const Pack>(read_pack(read_yaml(folders_.files, file), printable(file.stem().string()),
                                                       is_shipped ? shipped_boards_ : boards(false)));
    if (is_shipped) shipped_[file] = pack;
    return pack;
}

std::vector<PackPtr> Packs::all(Warnings& problems) {
    std::vector<PackPtr> packs;
    for (const Path& file : files()) {
        try {
            std::ranges::copy(packs.emplace_back(in(file))->mistakes, std::back_inserter(problems));
        } catch (const Problem& problem) {
            problems.push_back(problem);
        }
    }
    return packs;
}

PackPtr Packs::called(std::string_view id) {
    if (folded(id) == daily_pack) return of_day(today_()).pack;
    const std::vector<Path> known = files();
    if (const auto file = std::ranges::find(known, folded(id), id_of); file != known.end()) return in(*file);
    std::vector<std::string> ids = stems(known);
    ids.emplace_back(daily_pack);
    throw Problem(with_choices({"rejected.unknown_pack", {{"pack", std::string(id)}}}, id, ids));
}

InPack Packs::puzzle(std::string_view name) {
    const std::string_view pack_id = name.substr(0, name.find('/'));
    const std::string id(name.substr(std::min(pack_id.size() + 1, name.size())));
    if (folded(pack_id) == daily_pack && pack_id != name) {
        const auto day = day_named(id);
        if (!day) throw Problem({"rejected.bad_date", {{"date", id}}});
        return of_day(*day);
    }
    InPack place{called(pack_id)};
    std::vector<std::string> ids;
    for (; place.index < place.pack->entries.size(); ++place.index)
        if (id.empty() || folded(ids.emplace_back(place.entry().puzzle.id)) == folded(id)) return place;
    throw Problem(with_choices({"rejected.unknown_puzzle", {{"pack", place.pack->id}, {"id", id}}}, id, ids));
}

std::optional<InPack> Packs::place_of(const Play& play) try {
    if (!is<PackPuzzle>(play.deal.id) && !is<DailyPuzzle>(play.deal.id)) return std::nullopt;
    const InPack place = puzzle(name_of(play.deal.id));
    const bool is_same = place.entry().variant->board == play.board() && place.entry().puzzle.start == play.deal.start;
    return is_same ? std::optional(place) : std::nullopt;
} catch (const Problem&) {
    return std::nullopt;
}

InPack Packs::after(const InPack& place) {
    if (place.pack->id == daily_pack) return puzzle(daily_pack);
    if (place.index + 1 < place.pack->entries.size()) return {place.pack, place.index + 1};
    Warnings told_when_browsed;
    const std::vector<PackPtr> packs = all(told_when_browsed);
    const auto here = std::ranges::find(packs, place.pack->id, &Pack::id);
    return {here == packs.end() || here + 1 == packs.end() ? place.pack : here[1]};
}

BoardSource Packs::boards(bool only_shipped) const {
    return
        [&folders = folders_, only_shipped, read = std::map<std::string, VariantPtr>{}](const std::string& id) mutable {
            Folders where = folders;
            if (only_shipped) where.user_data = where.variants / "none";
            Lookup lookup = lookup_in(where);
            if (!read.contains(id))
                read[id] = std::make_shared<const Variant>(read_board_file(file_of_board(where, id), lookup));
            return read.at(id);
        };
}

InPack Packs::of_day(Day day) {
    if (!days_) days_ = Source::read(folders_.files, folders_.variants / "daily.yaml");
    // Each day has one line. To parse them all would hold up a start.
    const std::vector<std::string>& lines = days_->lines();
    const auto is_a_day = [](const std::string& line) { return line.starts_with("  "); };
    const auto first = std::ranges::find_if(lines, is_a_day);
    const auto count = std::ranges::count_if(lines, is_a_day);
    const auto since = (day - day_named(trimmed(first->substr(0, first->find(':')))).value()).count();
    const std::string text = joined({lines.begin(), first}, "\n") + '\n' + first[(since % count + count) % count];
    Pack pack = read_pack(parse_yaml(Source("daily.yaml", text)), daily_pack, shipped_boards_);
    pack.entries[0].puzzle.id = name_of(day);
    pack.entries[0].puzzle.name = pack.name;
    return {std::make_shared<const Pack>(std::move(pack))};
}

}  // namespace pegboard
