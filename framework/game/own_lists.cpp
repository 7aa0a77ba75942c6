// What the player has made, kept or removed.
#include "content/board_file.hpp"
#include "game/engine.hpp"
#include "storage/own_files.hpp"

namespace pegboard {

Thing Engine::thing_of(const VariantPtr& variant) const {
    const Path file = library_.own_file_of(variant);
    return {{Own::Kind::board, variant->id}, variant, file, !file.empty() && !variant->is_generated};
}

Thing Engine::thing_of(const PackPtr& pack) const {
    const bool is_own = pack->file.parent_path() == platform_.folders.user_data / "packs";
    return {{Own::Kind::pack, pack->id}, pack, is_own ? pack->file : Path(), is_own && !pack->is_generated};
}

Thing Engine::thing_of(const InPack& place) const {
    Thing thing = thing_of(place.pack);
    thing.own = {Own::Kind::puzzle, name_of(place.deal().id)};
    thing.what = place;
    return thing;
}

Thing Engine::thing_of(const Removed& removed) {
    const Yaml root = parse_yaml(Source::read(platform_.folders.files, removed.file, max_stored_size));
    const std::string kind = removed.kind();
    const Path home = platform_.folders.user_data / (kind == "boards" ? kind : "packs") / removed.name();
    Lookup lookup = lookup_in(platform_.folders);
    Thing thing{{Own::Kind::removed, removed.id()}, {}, removed.file};
    if (kind == "boards") thing.what = std::make_shared<const Variant>(read_board(root, home, lookup));
    else if (kind == "games") thing.what = listed({home.stem().string(), read_kept_game(root)});
    else if (kind == "drafts") thing.what = read_draft(root);
    else if (const auto pack = std::make_shared<const Pack>(packs_.read(root, home)); kind == "packs")
        thing.what = pack;
    else thing.what = InPack{pack};
    return thing;
}

Thing Engine::find(const Own& own) {
    if (own.kind == Own::Kind::board) return thing_of(library_.catalog()->at(own.id));
    if (own.kind == Own::Kind::pack) return thing_of(packs_.called(own.id));
    if (own.kind == Own::Kind::puzzle) return thing_of(packs_.puzzle(own.id));
    if (own.kind == Own::Kind::removed) {
        for (const Removed& removed : all_removed(platform_.folders))
            if (removed.id() == own.id) return thing_of(removed);
    } else if (const auto game = games_.with_id(own.id)) {
        return {own, listed({own.id, *game})};
    } else if (const auto draft = drafts_.with_id(own.id)) {
        return {own, *draft};
    }
    throw Problem({"rejected.unknown_kept", {{"id", own.id}}});
}

void Engine::add_own_packs(std::vector<Thing>& things) {
    std::vector<PackPtr> packs = packs_.all(unsent_notices_);
    std::erase_if(packs, [](const PackPtr& pack) { return pack->is_shipped; });
    read_records_for(packs);
    for (const PackPtr& pack : packs) things.push_back(thing_of(pack));
    for (const PackPtr& pack : packs)
        for (std::size_t index = 0; pack->id.starts_with(saved_positions_pack) && index < pack->entries.size(); ++index)
            things.push_back(thing_of(InPack{pack, index}));
}

void Engine::obey(const ShowOwn& show) {
    if (!show.of.empty()) static_cast<void>(choice_for("of", show.of, {"boards", "packs", "games", "removed"}));
    const auto lists = [&](const char* kind) { return !show.pack && (show.of.empty() || show.of == kind); };
    const std::vector<Removed> removed = all_removed(platform_.folders);
    std::vector<Thing> things;
    // What cannot be read now, for want of a board or a pack that has gone, is left out.
    const auto attempt = [](const Task& add) {
        try {
            add();
        } catch (const Problem&) {
            return;
        }
    };
    for (const Removed& each : removed)
        if (show.of == "removed" || each.id() == last_removed_) attempt([&] { things.push_back(thing_of(each)); });
    for (const VariantPtr& variant : library_.catalog()->variants)
        if (lists("boards") && !variant->is_shipped) things.push_back(thing_of(variant));
    if (lists("packs")) add_own_packs(things);
    if (lists("games"))
        for (const auto& game : games_.all("", &Play::is_begun))
            things.push_back({{Own::Kind::kept, game.first}, listed(game)});
    if (lists("drafts"))
        for (const auto& [id, draft] : drafts_.all("", &Draft::is_begun))
            things.push_back({{Own::Kind::kept, id}, draft});
    attempt([&] {
        const PackPtr pack = show.pack ? packs_.called(*show.pack) : nullptr;
        for (std::size_t index = 0; pack && index < pack->entries.size(); ++index)
            things.push_back(thing_of(InPack{pack, index}));
    });
    model_.turn.own = std::move(things);
    model_.turn.has_more_removed = show.of != "removed" && !removed.empty();
    answer_with_state_as_it_is();
}

}  // namespace pegboard
