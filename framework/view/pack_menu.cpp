// The menu of packs and their puzzles.
#include "coach/wording.hpp"
#include "view/parts.hpp"

namespace pegboard {
namespace {

std::optional<Solved> solved(const Model& model, const InPack& place) {
    return pegboard::solved(model, place.entry().variant->board, place.deal(), place.entry().par);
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

Item item_for(const InPack& place, std::string label) {
    return with_picture({std::move(label), going_on("puzzle", name_of(place.deal().id))}, place.entry().variant->board,
                        place.entry().puzzle.start);
}

Item puzzle_item(const Model& model, const InPack& place) {
    const Pack::Entry& entry = place.entry();
    Item item = item_for(place, model.name(entry.puzzle.name));
    item.current = model.in_pack && model.play.deal.id == place.deal().id;
    item.detail = model.count("menu.pegs", entry.puzzle.start.pegs.count());
    if (const auto solution = solved(model, place)) {
        const Phrase record{"record.won", {{"count", solution->moves}}};
        item.detail = model.say(solution->aided ? record.then({"record.aided"}) : record);
        item.icon = solution->is_at_par ? "perfect" : "won";
        item.aided = solution->aided;
    }
    if (entry.par) item.detail += " · " + model.say(name_of(*entry.par));
    return item;
}

Item pack_item(const Model& model, const PackPtr& pack) {
    std::size_t done = 0;
    std::size_t at_par = 0;
    for (const InPack& place : places_in({pack})) {
        const auto solution = solved(model, place);
        done += solution ? 1 : 0;
        at_par += solution && solution->is_at_par ? 1 : 0;
    }
    const std::size_t all = pack->entries.size();
    Item item = item_for({pack, all * 3 / 10}, model.name(pack->name));
    item.command = command("browse", {{"pack", pack->id}});
    item.opens = "puzzles";
    item.detail = model.say({"menu.solved_of", {{"count", done}, {"all", all}}});
    if (at_par > 0) item.detail += " · " + model.count("menu.at_par", at_par);
    item.icon = at_par == all ? "perfect" : done == all ? "won" : "";
    return item;
}

/// The first that is unsolved, from the one last opened on.
std::optional<InPack> next_up(const Model& model) {
    std::vector<InPack> places = places_in(model.browsed);
    std::ranges::rotate(places, std::ranges::find(places, model.preferences.last_in_packs(),
                                                  [](const InPack& place) { return place.deal().id; }));
    const auto next = std::ranges::find_if(places, [&](const InPack& place) { return !solved(model, place); });
    return next == places.end() ? std::nullopt : std::optional(*next);
}

Item daily_item(const Model& model) {
    const Deal deal{DailyPuzzle{model.today}, {}};
    const std::size_t days = model.records.daily().days_in_a_row(model.today);
    const auto solution = pegboard::solved(model, model.play.board(), deal, {});
    return {.label = model.say({"control.daily"}),
            .command = going_on("puzzle", daily_pack),
            .current = model.play.deal.id == deal.id,
            .detail = days > 0 ? model.count("record.days_in_a_row", days) : model.say({"menu.new_each_day"}),
            .icon = solution ? "won" : "",
            .aided = solution && solution->aided,
            .picture = {"o o o o o", "o o o o o", "o o O _ _", "_ _ _ _ _"}};  // a calendar
}

}  // namespace

std::optional<Solved> solved(const Model& model, const Board& board, const Deal& deal, const std::optional<Par>& par) {
    const Records& records = is<DailyPuzzle>(deal.id) ? model.records.daily() : model.records.of(board);
    for (const bool aided : {false, true})
        if (const auto best = records.best(deal, aided); best && best->solves(deal))
            return Solved{best->moves, par && best->moves <= par->moves, aided};
    return std::nullopt;
}

Items pack_menu(const Model& model) {
    Items items;
    if (const auto next = next_up(model))
        items.emplace_back(item_for(*next, model.say({"menu.continue"}))).detail = name_of(model, *next);
    if (!model.is_in_one_pack) {
        items.push_back(daily_item(model));
        for (const PackPtr& pack : model.browsed) items.push_back(pack_item(model, pack));
        return items;
    }
    items.push_back(
        {.label = model.say({"menu.all_packs"}), .command = command("browse"), .icon = "undo", .opens = "puzzles"});
    for (const InPack& place : places_in(model.browsed)) items.push_back(puzzle_item(model, place));
    const bool are_tiles = std::ranges::all_of(model.browsed[0]->entries, is_unnamed);
    for (Item& item : items) item.tile = are_tiles;
    return items;
}

std::string heading_of_pack_menu(const Model& model) {
    if (!model.is_in_one_pack) return "";
    const Item item = pack_item(model, model.browsed[0]);
    return item.label + " · " + item.detail;
}

Items ways_to_packs(const Model& model) {
    const auto way = [&](const std::string& id, const Texts& fields, protocol::Words rows) {
        return Item{.label = model.say({"control." + id}),
                    .command = command("browse", fields),
                    .detail = model.say({"menu." + id}),
                    .picture = std::move(rows),
                    .opens = "puzzles"};
    };
    return {way("learn", {{"pack", model.preferences.settings().text("course")}}, {"o o ="}), daily_item(model),
            way("puzzles", {}, {"    o", "  o o o", "o o O o o"})};
}

std::string name_of(const Model& model, const InPack& place) {
    const std::string own = model.name(place.entry().puzzle.name);
    return is_unnamed(place.entry()) ? model.name(place.pack->name) + ' ' + own : own;
}

}  // namespace pegboard
