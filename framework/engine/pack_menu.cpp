#include "engine/pack_menu.hpp"

#include <algorithm>

#include "catalog/picture.hpp"
#include "messages/wording.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

/// The best solution of a puzzle, and one without help before any with.
struct Solved {
    std::size_t moves = 0;
    bool is_at_par = false;
    bool aided = false;
};

std::optional<Solved> solved(const Scene& scene, const InPack& place) {
    const Deal deal = place.deal();
    const auto& par = place.entry().par;
    for (const bool aided : {false, true})
        if (const auto best = scene.browsing.records.at(place.entry().variant).best(deal, aided);
            best && best->solves(deal))
            return Solved{best->moves, par && best->moves <= par->moves, aided};
    return std::nullopt;
}

std::vector<InPack> places_in(const std::vector<PackPtr>& packs) {
    std::vector<InPack> places;
    for (const PackPtr& pack : packs)
        for (std::size_t index = 0; index < pack->entries.size(); ++index) places.push_back({pack, index});
    return places;
}

/// A puzzle with no name of its own goes by its id, which is usually a number.
bool is_unnamed(const Pack::Entry& entry) {
    return entry.puzzle.name.in("") == entry.puzzle.id && entry.puzzle.id.size() < 5;
}

MenuItem item_for(const InPack& place, std::string label) {
    return {.label = std::move(label),
            .command = Reset{.afresh = false, .puzzle = place.deal().id},
            .sketch = sketch_of(place.entry().variant->board, place.entry().puzzle.start)};
}

MenuItem puzzle_item(const Scene& scene, const InPack& place) {
    const Pack::Entry& entry = place.entry();
    MenuItem item = item_for(place, entry.puzzle.name.in(scene.language().code()));
    item.current = scene.state.in_pack && scene.state.play.deal.id == place.deal().id;
    std::vector details{scene.say({"menu.pegs", {{"count", entry.puzzle.start.pegs.count()}}})};
    if (const auto solution = solved(scene, place)) {
        const Phrase record{"record.won", {{"count", solution->moves}}};
        details = {scene.say(solution->aided ? record.then({"record.aided"}) : record)};
        item.icon = solution->is_at_par ? "perfect" : "won";
        item.aided = solution->aided;
        item.mark = item.aided ? item.icon + " aided" : item.icon;
    }
    if (entry.par) details.push_back(scene.say(name_of(*entry.par)));
    item.detail = joined(details, " · ");
    return item;
}

MenuItem pack_item(const Scene& scene, const PackPtr& pack) {
    std::size_t done = 0;
    std::size_t at_par = 0;
    for (const InPack& place : places_in({pack})) {
        const auto solution = solved(scene, place);
        done += solution ? 1 : 0;
        at_par += solution && solution->is_at_par ? 1 : 0;
    }
    const std::size_t all = pack->entries.size();
    MenuItem item = item_for({pack, all * 3 / 10}, pack->name.in(scene.language().code()));
    item.command = Browse{pack->id};
    item.opens = "puzzles";
    item.detail = scene.say({"menu.solved_of", {{"count", done}, {"all", all}}});
    if (at_par > 0) item.detail += " · " + scene.say({"menu.at_par", {{"count", at_par}}});
    item.mark = item.icon = at_par == all ? "perfect" : done == all ? "won" : "";
    return item;
}

/// The first that is unsolved, from the bookmark on.
std::optional<InPack> next_up(const Scene& scene) {
    std::vector<InPack> places = places_in(scene.browsing.browsed.packs);
    const auto name_in = [](const InPack& place) { return place.deal().id; };
    std::ranges::rotate(places, std::ranges::find(places, scene.bookmarks.at(Bookmarks::of_packs), name_in));
    const auto next = std::ranges::find_if(places, [&](const InPack& place) { return !solved(scene, place); });
    return next == places.end() ? std::nullopt : std::optional(*next);
}

MenuItem daily_item(const Scene& scene) {
    const Deal deal{daily_on(scene.state.today), {}};
    const Records& records = scene.records.daily;
    MenuItem item{scene.say({"control.daily"}), Reset{.afresh = false, .puzzle = daily_pack},
                  scene.state.play.deal.id == deal.id};
    const std::size_t days = records.days_in_a_row(scene.state.today);
    item.detail = scene.say(days > 0 ? Phrase{"record.days_in_a_row", {{"count", days}}} : Phrase{"menu.new_each_day"});
    item.sketch.rows = {"o o o o o", "o o o o o", "o o O _ _", "_ _ _ _ _"};  // a calendar
    if (!records.has_solved(deal)) return item;
    item.icon = "won";
    item.aided = !records.best(deal, false).value_or(Result{}).perfect;
    item.mark = item.aided ? "won aided" : "won";
    return item;
}

}  // namespace

std::vector<MenuItem> pack_menu(const Scene& scene) {
    const auto& [packs, open] = scene.browsing.browsed;
    std::vector<MenuItem> items;
    if (const auto next = next_up(scene))
        items.emplace_back(item_for(*next, scene.say({"menu.continue"}))).detail = name_of(scene, *next);
    if (!open) {
        items.push_back(daily_item(scene));
        for (const PackPtr& pack : packs) items.push_back(pack_item(scene, pack));
        return items;
    }
    items.push_back({.label = scene.say({"menu.all_packs"}), .command = Browse{}, .icon = "undo", .opens = "puzzles"});
    for (const InPack& place : places_in({open})) items.push_back(puzzle_item(scene, place));
    const bool are_tiles = std::ranges::all_of(open->entries, is_unnamed);
    for (MenuItem& item : items) item.is_tile = are_tiles;
    return items;
}

std::string heading_of_pack_menu(const Scene& scene) {
    const PackPtr& open = scene.browsing.browsed.open;
    if (!open) return "";
    const MenuItem item = pack_item(scene, open);
    return item.label + " · " + item.detail;
}

std::vector<MenuItem> ways_to_packs(const Scene& scene) {
    const auto way = [&](const std::string& id, Browse browse, std::vector<std::string> rows) {
        return MenuItem{.label = scene.say({"control." + id}),
                        .command = std::move(browse),
                        .detail = scene.say({"menu." + id}),
                        .sketch = {std::move(rows)},
                        .opens = "puzzles"};
    };
    return {way("learn", {scene.props.course}, {"o o ="}), daily_item(scene),
            way("puzzles", {}, {"    o", "  o o o", "o o O o o"})};
}

std::string name_of(const Scene& scene, const InPack& place) {
    const std::string& language = scene.language().code();
    const std::string& own = place.entry().puzzle.name.in(language);
    return is_unnamed(place.entry()) ? place.pack->name.in(language) + ' ' + own : own;
}

Sketch sketch_of(const Board& board, const Position& position) {
    return {draw_picture(board, position), row_height(board.directions().lattice)};
}

}  // namespace pegboard
