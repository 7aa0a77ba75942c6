#include "protocol/event_json.hpp"

#include "messages/wording.hpp"
#include "notation/code.hpp"
#include "rules/drawing.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

Json name_or_null(const Board& board, std::optional<Hole> hole) { return hole ? Json(board.name(*hole)) : Json(); }

Json json_of(Known known) { return known == Known::unknown ? Json() : Json(known == Known::yes); }

Json json_of(const Board& board, Jump jump) { return {{"from", board.name(jump.from)}, {"to", board.name(jump.to)}}; }

Json json_of(const Spot& spot, const Arrows& ways) {
    return {{"x", spot.x},
            {"y", spot.y},
            {"up", or_null(ways.up)},
            {"down", or_null(ways.down)},
            {"left", or_null(ways.left)},
            {"right", or_null(ways.right)}};
}

Json json_of(const MenuItem& item) {
    return {{"label", item.label},
            {"command", json_of(item.command)},
            {"current", item.current},
            {"detail", item.detail},
            {"mark", item.mark},
            {"icon", item.icon},
            {"aided", item.aided},
            {"picture", item.sketch.rows},
            {"row_height", item.sketch.row_height},
            {"opens", item.opens},
            {"stays", item.stays},
            {"copies", item.copies},
            {"pastes", item.pastes},
            {"tile", item.is_tile},
            {"place", item.place ? json_of(item.place->first, item.place->second) : Json()}};
}

Json json_of(const Control& control) {
    return {{"id", control.id},
            {"label", control.label},
            {"command", control.command ? json_of(*control.command) : Json()},
            {"enabled", control.enabled},
            {"value", control.value},
            {"on", or_null(control.on)},
            {"keys", control.keys},
            {"group", control.group},
            {"kind", control.kind},
            {"icon", control.icon},
            {"prompt", control.prompt},
            {"takes", control.takes ? json_of(*control.takes) : Json()}};
}

/// As the state of a game on its canvas, in which no jump can be played.
Json json_of(const Sheet& sheet, std::size_t revision, const Language& language) {
    State state;
    state.revision = revision;
    state.play = {sheet.draft.canvas, {"", sheet.draft.position}};
    Json json = pegboard::json_of(state, language);
    json.update({{"editing", sheet.draft.kind == Draft::Kind::board ? "board" : "position"},
                 {"status", "playing"},
                 {"legal", Json::array()},
                 {"code", nullptr},
                 {"message", language.say(instructions_for(sheet))},
                 {"can_undo", sheet.can_undo},
                 {"can_redo", sheet.can_redo}});
    return json;
}

}  // namespace

Json json_of(const Variant& variant, const Language& language) {
    const Board& board = variant.board;
    const auto drawn = spots(board);
    const auto ways = arrows(board);
    Json holes = Json::array();
    for (Hole hole = 0; hole < board.size(); ++hole) {
        holes.push_back({{"name", board.name(hole)},
                         {"x", drawn[hole].x},
                         {"y", drawn[hole].y},
                         {"up", name_or_null(board, ways[hole].up)},
                         {"down", name_or_null(board, ways[hole].down)},
                         {"left", name_or_null(board, ways[hole].left)},
                         {"right", name_or_null(board, ways[hole].right)}});
    }
    Json puzzles = Json::array();
    for (const Puzzle& puzzle : variant.puzzles) puzzles.push_back(puzzle.id);
    return {{"event", "board"},
            {"board", variant.id},
            {"name", variant.name.in(language.code())},
            {"games", board.size()},
            {"puzzles", puzzles},
            {"holes", holes},
            {"links", touching_pairs(board)}};
}

Json json_of(const State& state, const Language& language) {
    if (state.sheet) return json_of(*state.sheet, state.revision, language);
    const Board& board = state.play.board();
    const Game& game = state.play.game;
    const Goal& goal = game.start().goal;
    Pegs targets;
    for (const Jump jump : state.choices()) targets.set(jump.to);
    std::string message = language.say(situation_of(state));
    if (const auto ending = ending_of(state.play.status()))
        message = language.say({"game.ended", {{"ending", language.say(*ending)}}}) + ' ' + message;
    return {{"event", "state"},
            {"revision", state.revision},
            {"board", state.play.variant->id},
            {"game", json_of_game(state.play.deal.id)},
            {"pegs", names(board, holes_in(game.position().pegs))},
            {"finish", name_or_null(board, goal.finish())},
            {"selected", name_or_null(board, state.selected)},
            {"targets", names(board, holes_in(targets))},
            {"jumps", names(board, game.played())},
            {"moves", count_moves(game.played())},
            {"status", name(state.play.status())},
            {"message", message},
            {"can_undo", !game.played().empty()},
            {"can_redo", !game.undone().empty()},
            {"showing", state.showing},
            {"legal", names(board, legal_jumps(board, game.position()))},
            {"figure", goal.is_figure() ? Json(names(board, holes_in(goal.holes))) : Json()},
            {"par", state.par ? Json(state.par->moves) : Json()},
            {"par_proven", state.par ? Json(state.par->proven) : Json()},
            {"puzzle", state.in_pack ? Json(state.play.deal.id) : Json()},
            {"code", code_of(state.play)},
            {"editing", nullptr},
            {"aided", state.play.aided},
            {"can_reopen", state.can_reopen},
            {"last_jump", state.last_jump ? json_of(board, *state.last_jump) : Json()}};
}

Json json_of(const Look& look) {
    Json help = Json::array();
    for (const auto& [title, lines, sketch] : look.help)
        help.push_back({{"title", title},
                        {"lines", lines},
                        {"picture", sketch.rows},
                        {"row_height", sketch.row_height},
                        {"arrows", sketch.arrows}});
    return {{"event", "look"},         {"lang", look.lang}, {"texts", look.texts},
            {"colours", look.colours}, {"help", help},      {"icons", look.icons}};
}

Json json_of(const Menus& menus) {
    Json lists = Json::object();
    for (const auto& [id, items] : menus.items)
        for (const MenuItem& item : items) lists[id].push_back(json_of(item));
    return {{"event", "menus"}, {"menus", lists}};
}

Json json_of(const Panel& panel) {
    Json controls = Json::array();
    for (const Control& control : panel.controls) controls.push_back(json_of(control));
    const auto& [text, is_warning, aside, tone, icon, is_lesson] = panel.status;
    const auto& [jumps, played, room, mistake] = panel.line;
    return {{"event", "panel"},
            {"controls", controls},
            {"score", panel.score},
            {"title", panel.title},
            {"message", panel.message},
            {"advice", panel.advice},
            {"notice", panel.notice},
            {"offers", panel.offers},
            {"hint", panel.hint},
            {"mistake", panel.mistake},
            {"keeps", panel.keeps},
            {"loses", panel.loses},
            {"finish", panel.finish},
            {"figure", panel.figure},
            {"last_holes", panel.last_holes},
            {"last_jump", panel.last_jump},
            {"movable", panel.movable},
            {"to_clear", panel.to_clear},
            {"stranded", panel.stranded},
            {"named", panel.named},
            {"colours", panel.colours},
            {"absent", panel.absent},
            {"labels", panel.labels},
            {"line", {{"jumps", jumps}, {"played", played}, {"room", room}, {"mistake", or_null(mistake)}}},
            {"waiting", panel.waiting},
            {"thinking", panel.thinking},
            {"status",
             {{"text", text},
              {"warning", is_warning},
              {"aside", aside},
              {"tone", tone},
              {"icon", icon},
              {"lesson", is_lesson}}}};
}

Json json_of(const Rejected& rejected, const Board& board, const Language& language) {
    const std::string& key = rejected.why.key;
    return {{"event", "rejected"},
            {"reason", key.substr(key.find('.') + 1)},
            {"message", language.say(rejected.why)},
            {"holes", names(board, holes_in(holes_named_in(board, rejected.why)))}};
}

Json json_of(const Hinted& hinted, const Board& board) {
    Json json{{"event", "hint"}};
    json.update(json_of(board, hinted.hint.jump));
    json["proven"] = hinted.hint.proven;
    json["winnable"] = json_of(hinted.hint.winnable);
    return json;
}

Json json_of(const Outlook& outlook, const Language& language) {
    Json json{{"event", "outlook"}, {"revision", outlook.revision}, {"final", outlook.is_final}};
    json.update(json_of(outlook.verdict, language));
    return json;
}

Json json_of(const Notice& notice, const Language& language) {
    return {{"event", "notice"}, {"message", language.say(notice.problem)}};
}

Json json_of(const Verdict& verdict, const Language& language) {
    return {{"best", verdict.best},
            {"proven", verdict.proven()},
            {"winnable", json_of(verdict.winnable())},
            {"perfect", json_of(verdict.perfect)},
            {"reason", language.say(reason_for(verdict))}};
}

Json json_of_game(const std::string& game) {
    const auto number = to_number<std::size_t>(game);
    return number ? Json(*number) : Json(game.empty() ? "custom" : game);
}

}  // namespace pegboard
