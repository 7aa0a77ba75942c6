#include "console/lines.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "common/line_input.hpp"
#include "console/characters.hpp"
#include "console/diagram.hpp"
#include "console/typed_line.hpp"

namespace pegboard::frontend {
namespace {

void print(const std::string& text) { std::cout << to_locale(text); }

char glyph_of(const Model& model, std::size_t index) {
    const Hole& hole = model.holes[index];
    const bool is_set_problem = model.state.puzzle || model.state.game == "custom";  // whose finish could be any hole
    const bool is_marked = hole.has("inlay") || hole.has("points") || (hole.has("compass") && is_set_problem);
    if (model.selected == index) return '@';
    if (hole.has("tint") && hole.peg) return hole.marks.at("tint")->letter[0];
    for (const auto& [shape, glyph] : {std::pair{"faint", '.'}, {"cross", 'X'}, {"dot", 'x'}})
        if (hole.has(shape)) return glyph;
    if (hole.peg) return is_marked ? 'O' : 'o';
    if (!hole.target) return is_marked ? '=' : '_';
    return hole.has("tick") ? '+' : hole.has("ban") ? '!' : '*';
}

std::string board_text(const Model& model) {
    const Diagram diagram(model, 2, 1);
    std::vector rows(static_cast<std::size_t>(diagram.rows),
                     std::string(static_cast<std::size_t>(diagram.columns), ' '));
    const auto put = [&](int row, int column, const std::string& text) {
        rows[static_cast<std::size_t>(row)].replace(static_cast<std::size_t>(column), text.size(), text);
    };
    for (const auto& [row, column, text] : diagram.labels) put(row, column, text);
    for (std::size_t hole = 0; hole < model.holes.size(); ++hole)
        put(diagram.holes[hole].first, diagram.holes[hole].second, {glyph_of(model, hole)});

    std::string text = "\n";
    for (const Control& control : model.panel.controls) {
        const bool is_a_number = control.value.find_first_not_of("0123456789-") == std::string::npos;
        if (control.group == "choosers" && (control.kind != "number" || is_a_number))
            text += (control.kind == "number" ? control.label : "") + control.value + " · ";
    }
    text += model.panel.score + '\n';
    for (const std::string& row : rows) text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    if (!model.panel.title.empty()) text += model.panel.title + '\n';
    return text + (model.panel.status.warning ? model.state.message : model.panel.status.text) +
           '\n';  // a notice was printed
}

/// A control's label can be typed.
std::string offers_text(const Model& model) {
    std::string text;
    for (const std::string& id : model.panel.offers)
        if (id != "new" && id != "reopen") text += '[' + model.control(id)->label + "]\n";
    return text;
}

class Lines {
public:
    explicit Lines(const Host& host) : host_(host) {}

    void play() {
        while (!has_quit_ && !model_.is_ready()) take(-1);
        if (has_quit_) return;
        print(model_.text("lines.greeting") + '\n');
        settle();
        for (LineInput input; !has_quit_; std::cout.flush()) {
            const auto line = std::cout ? input.next(host_.event_fd()) : std::nullopt;
            if (line) obey(meaning_of(from_locale(*line), model_));
            else if (input.has_ended() || !std::cout) obey({{{{"command", "quit"}}}});
            else settle();
        }
    }

private:
    bool take(int timeout_ms) {
        const Json event = host_.receive(timeout_ms);
        if (event.is_null()) return false;
        const bool was_showing = model_.state.showing;
        const std::string name = model_.apply(event);
        has_quit_ = has_quit_ || name == "quit";
        answered_ = answered_ || event.contains("answer");
        // Every state, hint and list is followed by a panel.
        if (name == "state" || name == "hint" || name == "list" || name == "panel") awaits_panel_ = name != "panel";
        if (name == "state") board_is_news_ = true;
        if (name == "state" && model_.jump && (was_showing || model_.state.showing))
            print('\n' + model_.holes[model_.jump->from].name + '-' + model_.holes[model_.jump->to].name + '\n');
        if (name == "hint") advice_.clear();
        if (name == "panel" && model_.panel.waiting && !board_is_news_) print_advice(false);
        std::cout.flush();
        if (name == "rejected" || name == "notice") print(event["message"].get<std::string>() + '\n');
        return true;
    }

    void obey(const Meaning& meaning) {
        print(meaning.reply);
        for (const Json& command : meaning.commands) {
            model_.rejection.clear();
            host_.send(command);
            for (answered_ = false; !answered_ && !has_quit_;) take(-1);
            if (!model_.rejection.empty()) break;
        }
        if (!meaning.then_list.empty() && model_.rejection.empty()) {
            while (awaits_panel_ && !has_quit_) take(-1);
            board_is_news_ = false;
            print(menu_text(model_.menus[meaning.then_list]));
        }
        settle();
    }

    /// Prints what has changed. The coach gets a moment first, so that its words come before the next line's.
    void settle() {
        constexpr int patience_ms = 1500;
        while (!has_quit_ && take(awaits_panel_ || model_.state.showing ? -1 : model_.panel.thinking ? patience_ms : 0))
            if (model_.state.showing && !awaits_panel_) print_news();
        if (!awaits_panel_) print_news();
    }

    void print_news() {
        // A proof on the board may come after the board has been printed.
        const auto is_proof = [](const Hole& hole) { return hole.has("cross") || hole.has("tint"); };
        const bool has_proof = std::ranges::any_of(model_.holes, is_proof);
        const bool is_proof_news = !std::exchange(shows_proof_, has_proof) && has_proof;
        const bool new_board = std::exchange(board_is_news_, false) || is_proof_news;
        if (new_board) print(board_text(model_));
        print_advice(new_board);
        if (new_board) print(offers_text(model_));
        std::cout.flush();
    }

    void print_advice(bool even_if_old) {
        const std::string& aside = model_.panel.status.aside;
        if ((std::exchange(advice_, aside) != aside || even_if_old) && !aside.empty()) print(aside + '\n');
    }

    const Host& host_;
    Model model_;
    std::string advice_;
    bool has_quit_ = false;
    bool answered_ = false;
    bool awaits_panel_ = false;
    bool board_is_news_ = false;
    bool shows_proof_ = false;
};

}  // namespace

void play_by_lines(const Host& host) { Lines(host).play(); }

}  // namespace pegboard::frontend
