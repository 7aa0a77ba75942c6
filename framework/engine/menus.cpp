#include <algorithm>

#include "engine/pack_menu.hpp"
#include "notation/code.hpp"
#include "solver/proofs/classes.hpp"

namespace pegboard {
namespace {

using Items = std::vector<MenuItem>;

MenuItem with_picture(MenuItem item, const Board& board, const Pegs& pegs) {
    item.sketch = sketch_of(board, {pegs});
    return item;
}

/// The one that is current only closes its menu.
MenuItem deal_item(const Scene& scene, std::string label, const std::string& game) {
    const bool current = scene.state.play.is_as_asked(scene.state.edition, game);
    return {std::move(label), Reset{std::nullopt, game, !current}, current};
}

/// With the player's record in it.
MenuItem game_item(const Scene& scene, std::string label, const Deal& deal) {
    MenuItem item = deal_item(scene, std::move(label), deal.id);
    const auto alone = scene.records.records.best(deal, false);
    const auto helped = scene.records.records.best(deal, true);
    const auto is_win = [](const Result& result) { return result.perfect || result.pegs == 1; };
    item.aided = helped && (!alone || (helped->beats(*alone) && !is_win(*alone)));
    const auto result = item.aided ? helped : alone;
    if (!result) return item;

    const std::string how = result->perfect ? "perfect" : result->pegs == 1 ? "won" : "played";
    const Phrase record{"record." + how, {{"count", is_win(*result) ? result->moves : result->pegs}}};
    item.detail = scene.say(item.aided ? record.then({"record.aided"}) : record);
    item.mark = item.aided ? how + " aided" : how;
    item.icon = is_win(*result) ? how : "";
    return item;
}

Phrase name_of_level(std::size_t level) {
    constexpr std::array keys{"menu.easy", "menu.medium", "menu.hard"};
    return {keys.at(level)};
}

/// It goes on from the one last dealt.
MenuItem level_item(const Scene& scene, std::size_t level, std::size_t pegs) {
    const Records& records = scene.records.records;
    MenuItem item = deal_item(scene, scene.say(name_of_level(level)), challenge_with(pegs));
    const auto last = challenge_numbers(scene.bookmarks.at(Bookmarks::of_level(*scene.state.edition, pegs)));
    std::uint64_t seed = last.size() == 2 ? last[1] : 1;
    while (records.has_solved({challenge_id(pegs, seed), {}})) ++seed;
    if (!item.current) item.command = Reset{std::nullopt, challenge_id(pegs, seed)};
    item.detail = scene.say({"menu.pegs", {{"count", pegs}}});
    if (const auto solved = records.challenges_solved(pegs))
        item.detail += " · " + scene.say({"menu.solved", {{"count", solved}}});
    const Board& board = scene.state.edition->board;
    return with_picture(item, board,
                        all_holes(board) ^ all_holes(board) >> pegs);  // filled from the bottom, like a gauge
}

Items board_menu(const Scene& scene) {
    Items items;
    for (const VariantPtr& variant : scene.catalog->variants) {
        const bool current = variant == scene.state.play.variant;
        const MenuItem item{variant->name.in(scene.language().code()), Reset{variant->id, std::nullopt, !current},
                            current, scene.say({"menu.holes", {{"count", variant->board.size()}}})};
        items.push_back(with_picture(item, variant->board, variant->classic.pegs));
    }
    items.push_back({.label = scene.say({"editor.draw"}),
                     .command = Edit{Edit::Action::board},
                     .detail = scene.say({"editor.draw_detail"}),
                     .sketch = {{"  o", "o o o", "  o _ _", "    _"}}});
    return items;
}

Items position_menu(const Scene& scene) {
    const Variant& variant = *scene.state.edition;
    const Board& board = variant.board;
    const Pegs full = all_holes(board);
    Items items{with_picture(game_item(scene, scene.say({"menu.classic"}), {classic_game, variant.classic}), board,
                             variant.classic.pegs),
                with_picture(deal_item(scene, scene.say({"menu.random"}), random_game), board, full)};
    std::ranges::copy(ways_to_packs(scene), std::back_inserter(items));
    items.push_back(with_picture({.label = scene.say({"editor.set_up"}),
                                  .command = Edit{Edit::Action::position},
                                  .detail = scene.say({"editor.set_up_detail"})},
                                 board, {}));
    for (const auto& [id, name, start, description] : variant.puzzles)
        items.push_back(
            with_picture(game_item(scene, name.in(scene.language().code()), {id, start}), board, start.pegs));
    for (std::size_t level = 0; const std::size_t pegs : challenge_levels(board))
        items.push_back(level_item(scene, level++, pegs));
    return items;
}

/// Laid out as the board is, so that each number is its hole.
Items game_menu(const Scene& scene) {
    const Board& board = scene.state.edition->board;
    const solver::Classes classes(board);
    const auto places = spots(board);
    const auto ways = arrows(board);
    Items items;
    for (Hole hole = 0; hole < board.size(); ++hole) {
        const Deal game = deal(*scene.state.edition, std::to_string(hole + 1));
        MenuItem& item = items.emplace_back(game_item(scene, game.id, game));
        item.place = {places[hole], ways[hole]};
        if (classes.allows_one_peg(game.start.pegs)) continue;
        item.icon = "stuck";
        item.detail = scene.say({"game.start_lost"}) + (item.detail.empty() ? "" : " " + item.detail);
    }
    return items;
}

Items share_menu(const Scene& scene) {
    const std::string& address = scene.props.address;
    Items items;
    const auto add = [&](const char* key, const std::string& text) {
        items.push_back(
            {.label = scene.say({key}), .command = ShowState{}, .detail = text, .stays = true, .copies = text});
    };
    const auto link_to = [&](const Play& play) {
        return (address.empty() ? "" : address.substr(0, address.find('#')) + '#') + code_of(play);
    };
    const Play& play = scene.state.play;
    add("share.start", link_to({play.variant, play.deal}));
    if (!play.game.played().empty()) {
        add("share.game", link_to(play));
        add("share.jumps", written_as_moves(play.board(), play.game.played()));
    }
    items.push_back({.label = scene.say({"share.paste"}),
                     .command = Paste{},
                     .detail = scene.say({"share.prompt"}),
                     .pastes = true});
    return items;
}

std::string name_of_theme(const Scene& scene, const std::string& theme) {
    return scene.language().section("theme").contains(theme) ? scene.say({"theme." + theme}) : theme;
}

std::string name_of_position(const Scene& scene) {
    const Play& play = scene.state.play;
    if (kind_of(play.deal.id) == Deal::Kind::classic) return scene.say({"menu.classic"});
    if (kind_of(play.deal.id) == Deal::Kind::numbered)
        return scene.say({play.deal.by_chance ? "menu.random" : "menu.numbered",
                          {{"hole", play.board().name(play.deal.start.goal.finish().value_or(0))}}});
    if (scene.state.in_pack) return name_of(scene, *scene.state.in_pack);
    if (kind_of(play.deal.id) == Deal::Kind::custom) return scene.say({"menu.custom"});
    for (std::size_t level = 0; const std::size_t pegs : challenge_levels(play.board()))
        if (++level; play.deal.id.starts_with(challenge_with(pegs) + '-')) return scene.say(name_of_level(level - 1));
    const Puzzle* puzzle = scene.state.edition->puzzle(play.deal.id);
    return puzzle == nullptr ? play.deal.id : puzzle->name.in(scene.language().code());
}

}  // namespace

Menus menus_of(const Scene& scene) {
    Menus menus{{{"board", board_menu(scene)}, {"position", position_menu(scene)}, {"game", game_menu(scene)}}};
    if (scene.is_sharing) menus.items["share"] = share_menu(scene);
    if (!scene.browsing.browsed.packs.empty()) menus.items["puzzles"] = pack_menu(scene);
    for (const auto& [code, name] : scene.props.languages)
        menus.items["lang"].push_back({name, Set{"lang", code}, code == scene.language().code()});
    for (const std::string& theme : scene.props.themes)
        menus.items["theme"].push_back(
            {name_of_theme(scene, theme), Set{"theme", theme}, theme == scene.preferences.theme});
    return menus;
}

std::string choice_in(const Scene& scene, const std::string& id) {
    const std::string& game = scene.state.play.deal.id;
    if (id == "board") return scene.state.play.variant->name.in(scene.language().code());
    if (id == "position") return name_of_position(scene);
    if (id == "puzzles") return heading_of_pack_menu(scene);
    if (id == "lang") return scene.say({"language.name"});
    if (id == "theme") return name_of_theme(scene, scene.preferences.theme);
    if (kind_of(game) == Deal::Kind::classic) return scene.say({"menu.classic_game"});
    return number_of(game).empty() ? "–" : number_of(game);
}

}  // namespace pegboard
