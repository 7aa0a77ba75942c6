#include <algorithm>

#include "catalog/picture.hpp"
#include "engine/scene.hpp"
#include "rules/drawing.hpp"

namespace pegboard {
namespace {

using Items = std::vector<MenuItem>;

MenuItem with_picture(MenuItem item, const Board& board, const Pegs& pegs) {
    item.picture = draw_picture(board, pegs);
    item.row_height = row_height(board.directions().lattice);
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

/// Each level of challenge that the board has room for, and its pegs.
std::vector<std::pair<Phrase, std::size_t>> levels_on(const Board& board) {
    std::vector<std::pair<Phrase, std::size_t>> levels;
    const std::size_t scale = std::min<std::size_t>(board.size(), 60);
    std::size_t pegs = 1;
    for (const auto& [key, percent] : {std::pair{"menu.easy", 25U}, {"menu.medium", 42U}, {"menu.hard", 62U}}) {
        pegs = std::max(pegs + 1, scale * percent / 100);
        if (pegs < board.size()) levels.emplace_back(Phrase{key}, pegs);
    }
    return levels;
}

Items board_menu(const Scene& scene) {
    Items items;
    for (const VariantPtr& variant : scene.catalog->variants) {
        const bool current = variant == scene.state.play.variant;
        const MenuItem item{variant->name.in(scene.language().code()), Reset{variant->id, std::nullopt, !current},
                            current, scene.say({"menu.holes", {{"count", variant->board.size()}}})};
        items.push_back(with_picture(item, variant->board, variant->classic.pegs));
    }
    return items;
}

Items position_menu(const Scene& scene) {
    const Variant& variant = *scene.state.edition;
    const Board& board = variant.board;
    const Pegs full = all_holes(board);
    Items items{with_picture(game_item(scene, scene.say({"menu.classic"}), {classic_game, variant.classic}), board,
                             variant.classic.pegs),
                with_picture(deal_item(scene, scene.say({"menu.random"}), random_game), board, full)};
    for (const auto& [id, name, start, description] : variant.puzzles)
        items.push_back(
            with_picture(game_item(scene, name.in(scene.language().code()), {id, start}), board, start.pegs));
    for (const auto& [name, pegs] : levels_on(board)) {
        MenuItem item = deal_item(scene, scene.say(name), challenge_with(pegs));
        item.detail = scene.say({"menu.pegs", {{"count", pegs}}});
        items.push_back(with_picture(item, board, full ^ full >> pegs));  // filled from the bottom, like a gauge
    }
    return items;
}

Items game_menu(const Scene& scene) {
    Items items;
    for (std::size_t number = 1; number <= scene.state.edition->board.size(); ++number)
        items.push_back(game_item(scene, std::to_string(number), deal(*scene.state.edition, std::to_string(number))));
    return items;
}

std::string name_of_theme(const Scene& scene, const std::string& theme) {
    return scene.language().section("theme").contains(theme) ? scene.say({"theme." + theme}) : theme;
}

std::string name_of_position(const Scene& scene) {
    const Play& play = scene.state.play;
    if (kind_of(play.deal.id) == Deal::Kind::classic) return scene.say({"menu.classic"});
    if (kind_of(play.deal.id) == Deal::Kind::numbered) return scene.say({"menu.random"});
    if (kind_of(play.deal.id) == Deal::Kind::custom) return scene.say({"menu.custom"});
    for (const auto& [name, pegs] : levels_on(play.board()))
        if (play.deal.id.starts_with(challenge_with(pegs) + '-')) return scene.say(name);
    const Puzzle* puzzle = scene.state.edition->puzzle(play.deal.id);
    return puzzle == nullptr ? play.deal.id : puzzle->name.in(scene.language().code());
}

}  // namespace

Menus menus_of(const Scene& scene) {
    Menus menus{{{"board", board_menu(scene)}, {"position", position_menu(scene)}, {"game", game_menu(scene)}}};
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
    if (id == "lang") return scene.say({"language.name"});
    if (id == "theme") return name_of_theme(scene, scene.preferences.theme);
    if (kind_of(game) == Deal::Kind::classic) return scene.say({"menu.classic_game"});
    if (kind_of(game) == Deal::Kind::puzzle || kind_of(game) == Deal::Kind::custom) return "–";
    return game.substr(game.rfind('-') + 1);  // a number, or a seed
}

}  // namespace pegboard
