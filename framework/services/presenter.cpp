#include "services/presenter.hpp"

#include <algorithm>

#include "bus/wording.hpp"
#include "services/menus.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

/// What the key that types `latin` on a US keyboard types under each of the other `layouts`.
std::string same_key(const std::string& latin, const Yaml& layouts) {
    const auto place = std::string_view("qwertyuiopasdfghjklzxcvbnm").find(latin);
    std::u32string typed;
    for (const Yaml& layout : layouts.items)
        if (const auto row = to_utf32(layout.text()); place < row.size() && row[place] != ' ') typed += row[place];
    return to_utf8(typed);
}

}  // namespace

Presenter::Presenter(Bus& bus, Folders folders, const Settings& settings, Catalog catalog)
    : bus_(bus),
      folders_(std::move(folders)),
      themes_(stems(yaml_files(folders_.config / "themes"))),
      catalog_(std::move(catalog)) {
    constexpr std::string_view section = "keys.";
    const Yaml layouts = read_yaml(folders_.config / "keyboards.yaml");
    for (const auto& [key, value] : settings.all())
        if (key.starts_with(section)) keys_[key.substr(section.size())] = value + same_key(value, layouts);
    for (const std::string& code : language_codes(folders_.languages()))
        language_names_[code] = Language(folders_.languages(), code).say({"language.name"});
}

void Presenter::on(const Request& request) {
    // A notice stays until the player has done something since.
    const auto* set = std::get_if<Set>(&request.command);
    if (request.sender.frontend != 0 && set == nullptr) notice_.reset();
}

void Presenter::on(const State& state) {
    const State before = std::exchange(state_, state);
    const bool new_look = state.language != before.language || state.theme != before.theme;
    if (state.turn != before.turn) {
        hint_.reset();
        records_.new_best = false;
    }
    if (new_look) bus_.post(look());
    if (new_look || state.play.variant != before.play.variant || state.play.deal.id != before.play.deal.id)
        bus_.post(menus_ = menus());
    // The panel waits for the advice that the coach gives on every state.
}

void Presenter::on(const Advice& advice) {
    advice_ = advice;
    post_panel();
}

void Presenter::on(const Hinted& hinted) { hint_ = hinted; }

void Presenter::on(const Notice& notice) {
    notice_ = notice.problem;
    post_panel();
}

void Presenter::on(const BoardsChanged& changed) {
    catalog_ = changed.catalog;
    notice_.reset();
    bus_.post(menus_ = menus());
    post_panel();
}

void Presenter::on(const RecordsChanged& changed) {
    records_ = changed;
    bus_.post(menus_ = menus());
}

Look Presenter::look() const {
    Look look{state_.language->code(), state_.language->section("ui"), {}, {}};
    const Yaml theme = read_yaml(folders_.config / "themes" / (state_.theme + ".yaml"));
    for (const auto& [key, value] : theme.flattened()) look.colours[key] = value->text();
    for (const std::string topic : {"goal", "jumping", "keys", "coach", "tips"})
        look.help.push_back({say({"help." + topic + ".title"}), split(say({"help." + topic + ".text"}), "\n")});

    std::vector<std::string> shortcuts;
    for (const Control& control : controls()) {
        if (control.keys.empty()) continue;
        std::u32string shortcut = to_utf32(control.keys).front() + (U' ' + to_utf32(control.label));
        std::ranges::replace(shortcut, U' ', U'\u00A0');  // so that no line ends between a key and its control
        shortcuts.push_back(to_utf8(shortcut));
    }
    look.help[2].lines.push_back(joined(shortcuts, " · "));
    return look;
}

Menus Presenter::menus() const {
    Menus menus{{{"board", board_menu(state_, catalog_)},
                 {"position", position_menu(state_, records_.records)},
                 {"game", game_menu(state_, records_.records)}}};
    for (const auto& [code, name] : language_names_)
        menus.items["lang"].push_back({name, Set{"lang", code}, code == state_.language->code()});
    for (const std::string& theme : themes_) {
        const bool is_named = state_.language->section("theme").contains(theme);
        menus.items["theme"].push_back(
            {is_named ? say({"theme." + theme}) : theme, Set{"theme", theme}, theme == state_.theme});
    }
    return menus;
}

std::vector<Control> Presenter::controls() const {
    const Play& play = state_.play;
    const bool begun = !play.game.played().empty();
    const bool playing = play.status() == Status::playing;
    const auto control = [&](const std::string& id, std::optional<Command> command = {}, bool enabled = true) {
        return Control{id, say({"control." + id}), std::move(command), enabled, {}, {}, keys_.at(id)};
    };
    const auto chooser = [&](const std::string& id, std::string otherwise) {
        Control result = control(id);
        result.value = std::move(otherwise);
        if (const auto menu = menus_.items.find(id); menu != menus_.items.end())
            for (const MenuItem& item : menu->second)
                if (item.current) result.value = item.label;
        return result;
    };
    const Deal::Kind kind = kind_of(play.deal.id);
    const std::string seed = play.deal.id.substr(play.deal.id.rfind('-') + 1);
    Control coach = control("coach", Set{"coach", state_.coach ? "off" : "on"});
    coach.on = state_.coach;
    return {chooser("board", play.variant->name.in(state_.language->code())),
            chooser("position", play.deal.id),
            chooser("game", kind == Deal::Kind::classic     ? say({"menu.classic_game"})
                            : kind == Deal::Kind::challenge ? seed
                                                            : "–"),
            control("undo", Undo{}, begun),
            control("redo", Redo{}, !play.game.undone().empty()),
            control("restart", Reset{}, begun),
            control("new", Reset{std::nullopt, new_game}),
            control("hint", Hint{}, playing),
            control("solution", state_.showing ? Command(Select{}) : ShowSolution{}, playing),
            control("winnable", Undo{true}, begun),
            coach,
            chooser("lang", ""),
            chooser("theme", ""),
            control("help")};
}

void Presenter::post_panel() {
    if (state_.revision == 0) return;  // a notice from before the first state waits for it
    const Play& play = state_.play;
    const Board& board = play.board();
    const std::size_t pegs = play.game.position().pegs.count();
    Panel panel;
    panel.controls = controls();
    panel.score = say({"menu.pegs", {{"count", pegs}}}) + " · " +
                  say({"menu.moves", {{"count", count_moves(play.game.played())}}});
    panel.message = say(situation_of(state_));
    if (const auto ending = ending_of(play.status())) {
        panel.title = say(*ending);
        if (records_.new_best) panel.message += ' ' + say({play.aided ? "record.new_best_aided" : "record.new_best"});
        panel.offers = {pegs > state_.start_best.value_or(1) && !play.game.played().empty() ? "winnable" : "new"};
    } else if (advice_.lost) {
        panel.offers = {"winnable"};
    }

    std::vector<std::string> remarks;
    if (hint_) {
        panel.hint = {board.name(hint_->jump.from), board.name(hint_->jump.to)};
        remarks.push_back(
            say({hint_->proven ? "coach.hint" : "coach.unproven_hint", {{"jump", board.name(hint_->jump)}}}));
    }
    for (const Phrase& remark : advice_.remarks) remarks.push_back(say(remark));
    panel.advice = joined(remarks, " ");
    panel.keeps = names(board, advice_.keeps);
    panel.loses = names(board, advice_.loses);
    panel.thinking = advice_.thinking;
    if (notice_) panel.notice = state_.language->say(*notice_);
    bus_.post(std::move(panel));
}

}  // namespace pegboard
