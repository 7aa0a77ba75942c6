#include "content/packs.hpp"

#include <algorithm>

#include "content/board_file.hpp"
#include "content/catalog.hpp"
#include "content/puzzle_entry.hpp"
#include "rules/shape.hpp"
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
    auto pack = std::make_shared<const Pack>(
        read_pack(read_yaml(folders_.files, file), printable(file.stem().string()), boards(is_shipped)));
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
    if (folded(id) == daily_pack) return daily(name_of(today_()));
    const std::vector<Path> known = files();
    if (const auto file = std::ranges::find(known, folded(id), id_of); file != known.end()) return in(*file);
    std::vector<std::string> ids = stems(known);
    ids.emplace_back(daily_pack);
    throw Problem(with_choices({"rejected.unknown_pack", {{"pack", std::string(id)}}}, id, ids));
}

InPack Packs::puzzle(std::string_view name) {
    const std::string_view pack_id = name.substr(0, name.find('/'));
    const std::string id(name.substr(std::min(pack_id.size() + 1, name.size())));
    if (folded(pack_id) == daily_pack && pack_id != name) return {daily(id)};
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

PackPtr Packs::daily(std::string_view date) const {
    const auto day = day_named(date);
    if (!day) throw Problem({"rejected.bad_date", {{"date", std::string(date)}}});
    const Yaml plan = read_yaml(folders_.files, folders_.variants / "daily.yaml");
    const Yaml& recipe = plan.at("week").list().at(std::chrono::weekday(*day).iso_encoding() - 1);
    const VariantPtr variant = boards(true)(recipe.at("board").text());
    const ShapeWanted wanted{to_number<std::size_t>(recipe.at("pegs").text()).value(),
                             recipe.at("ending").choice({"finish", "figure"}) == 1};
    constexpr std::uint64_t seeds_a_day = 1000;
    const std::uint64_t first_seed = static_cast<std::uint64_t>(day->time_since_epoch().count()) * seeds_a_day;
    std::optional<Shape> shape;
    for (std::uint64_t seed = first_seed; !shape; ++seed) shape = make_shape(variant->board, wanted, seed);
    const Name name = read_name(plan.find("name"), daily_pack);
    return std::make_shared<const Pack>(Pack{daily_pack, name, {{{name_of(*day), name, shape->start}, variant}}});
}

}  // namespace pegboard
