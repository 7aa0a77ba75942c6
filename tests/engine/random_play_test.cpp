// Long random runs of commands, edits, delays, failing disks and restarts.
#include <random>

#include "support/catch.hpp"
#include "support/fakes.hpp"

using namespace pegboard;

namespace {

const Words editions{"directions: orthogonal\nlayout: [oo_o, oooo, oooo]\npuzzles: {few: {pegs: 'a1 b1 d1 b2 b3'}}",
                     "directions: orthogonal\nlayout: [oo_o, oooo, oooo]\npuzzles: {few: {pegs: 'a1 b1 c2 c3'}}",
                     "directions: orthogonal\nlayout: [oo_o, oooo, oooo]\nname: Renamed",
                     "directions: orthogonal\nlayout: [_ooo, oooo, oooo]\npuzzles: {few: {pegs: 'a1 b1 d1 b2 b3'}}",
                     "directions: eight-way\nlayout: [oo_o, oooo, ooo.]",
                     "directions: orthogonal\nlayout: [oo?"};

bool is_same(const Play& a, const Play& b) { return a.has_line_of(b) && a.game == b.game; }

class RandomPlayer {
public:
    explicit RandomPlayer(std::uint32_t seed) : chance_(seed) {
        files_.write(my_board, editions[0]);
        start({"mine"});
    }

    void act() {
        const std::size_t what = below(100);
        if (what < 35) jump();
        else if (what < 70) game_->send(any_command());
        else if (what < 85) game_->work(*one_of<FakeWorker*>({&game_->thinking, &game_->errands, &game_->writing}));
        else if (what < 89) files_.write(my_board, one_of(editions));
        else if (what < 95) game_->let_pass(std::chrono::milliseconds(below(1500)));
        else if (what < 97) files_.is_full = !files_.is_full;
        else restart();
        if (to_reopen_ && below(2) == 0) reopen();
    }

    std::size_t reopened = 0;
    std::size_t came_back = 0;

private:
    std::size_t below(std::size_t count) { return chance_() % count; }
    template <class T>
    T one_of(const std::vector<T>& choices) {
        return choices[below(choices.size())];
    }

    Command any_command() {
        const Board& board = game_->state.play.board();
        const auto game = one_of<std::string>({"new", "classic", "random", "3", "few", "challenge-4", "99"});
        const auto id = one_of<std::string>({"mine", "triangular"});
        if (game_->state.sheet)
            return one_of<Command>(
                {Edit{Edit::Action::close}, Edit{Edit::Action::play}, Select{"a2"}, Undo{}, Reopen{}, Hint{}});
        const auto& items = game_->menus.items.at(one_of<std::string>({"position", "game", "lang"}));
        return one_of<Command>({Select{board.name(below(board.size()))}, Undo{}, Undo{Undo::To::winnable}, Redo{},
                                Reset{}, Reset{std::nullopt, game}, Reset{id, std::nullopt, false}, Reset{id, game},
                                Reopen{}, GoTo{below(6)}, Undo{Undo::To::perfect},
                                Reset{.afresh = below(2) == 0, .puzzle = "triangular/5"}, Hint{}, ShowSolution{},
                                ShowState{}, Set{"coach", below(2) == 0 ? "on" : "off"}, one_of(items).command,
                                Reset{std::nullopt, game, true, {.finish = one_of<std::string>({"2", "1,3"})}}});
    }

    void jump() {
        const Play& play = game_->state.play;
        const auto legal = legal_jumps(play.board(), play.game.position());
        if (legal.empty()) return;
        const Jump chosen = one_of(legal);
        game_->send(MakeJump{play.board().name(chosen.from), play.board().name(chosen.to)});
    }

    void start(const Opening& opening) {
        game_.emplace(files_, opening, static_cast<std::uint32_t>(chance_()));
        game_->on_drained = [this](const std::vector<Message>& messages) { check(messages); };
        left_.insert_or_assign(game_->state.play.variant->id, game_->state.play);
    }

    /// By a quit, or by a kill once all has been written.
    void restart() {
        files_.is_full = false;
        if (below(2) == 0) {
            game_->quit();
        } else {
            game_->ask(Select{});
            game_->let_pass(a_while);
            REQUIRE(game_->unanswered == 0);
        }
        const Play before = game_->state.play;
        start({});
        const Play& now = game_->state.play;
        // A game with no jump may have followed an edit.
        if (!now.has_line_of(before) || !now.variant->has_geometry_of(*before.variant)) to_reopen_.reset();
        if (!before.has_jumps()) return;
        CAPTURE(write_save(before), write_save(game_->state.play));
        REQUIRE(is_same(game_->state.play, before));
        REQUIRE(game_->state.play.aided >= before.aided);
    }

    void reopen() {
        const Play wanted = *to_reopen_;
        CAPTURE(write_save(wanted), write_save(game_->state.play));
        game_->send(Reopen{});
        CAPTURE(write_save(game_->state.play));
        REQUIRE(is_same(game_->state.play, wanted));
        ++reopened;
    }

    void check(const std::vector<Message>& messages) {
        bool awaits_panel = false;
        bool is_dealt = false;
        for (const Message& message : messages) {
            if (const auto* wanted = std::get_if<GameWanted>(&message)) is_dealt = wanted->why == GameWanted::Why::deal;
            if (const auto* found = std::get_if<GameFound>(&message)) check_arrival(*found, is_dealt);
            if (const auto* played = std::get_if<Played>(&message))
                left_.insert_or_assign(played->play.variant->id, played->play);
            if (std::holds_alternative<State>(message) || std::holds_alternative<Hinted>(message)) awaits_panel = true;
            if (std::holds_alternative<Panel>(message)) awaits_panel = false;
        }
        REQUIRE(!awaits_panel);
        check_panel();
    }

    /// The jumps that were left on this board are in play again, or one Reopen away.
    void check_arrival(const GameFound& found, bool is_dealt) {
        to_reopen_.reset();
        const auto left = left_.find(found.play.variant->id);
        if (left == left_.end() || !left->second.has_jumps()) return;
        if (!is_dealt && found.play.has_line_of(left->second)) {
            ++came_back;
            return;
        }
        REQUIRE(found.replaced);
        // A finished puzzle makes way for a game that is under way.
        const bool is_done_with =
            is_of_a_pack(*left->second.variant, left->second.deal.id) && !left->second.is_under_way();
        if (is_done_with && found.replaced->is_under_way()) return;
        to_reopen_ = left->second;
    }

    void check_panel() {
        const State& state = game_->state;
        const Panel& panel = game_->panel;
        REQUIRE(state.sheet.has_value() == (panel.offers == Words{"play"}));
        if (state.sheet) return;
        const Game& game = state.play.game;
        const auto control = [&](const char* id) { return *std::ranges::find(panel.controls, id, &Control::id); };
        REQUIRE(std::stoul(panel.score) == game.position().pegs.count());
        REQUIRE(panel.title.empty() == (state.play.status() == Status::playing));
        REQUIRE(control("undo").enabled == !game.played().empty());
        REQUIRE(control("redo").enabled == !game.undone().empty());
        REQUIRE(control("reopen").enabled == state.can_reopen);
        REQUIRE(control("undo").label == (game_->look.lang == "el" ? "Αναίρεση" : "Undo"));
        REQUIRE(control("board").value == state.play.variant->name.in(game_->look.lang));
        REQUIRE((control("game").value == state.play.deal.id) == (kind_of(state.play.deal.id) == Deal::Kind::numbered));
        REQUIRE(game_->menus.items.at("game").size() == state.edition->board.size());
        if (!panel.hint.empty())
            REQUIRE_NOTHROW(moves_called(game_->state.play.board(), game.position(), joined(game_->panel.hint, "-")));
        REQUIRE(panel.keeps.size() + panel.loses.size() <= state.choices().size());
        REQUIRE(panel.line.played == game.played().size());
        check_remarks(panel.message + ' ' + panel.status.aside);
    }

    static void check_remarks(const std::string& words) {
        CAPTURE(words);
        const auto says = [&](const char* part) { return words.find(part) != std::string::npos; };
        const bool is_lost = says("cannot be won") || says("cannot be made") || says("can never") ||
                             (says("lost the game") && !says("taken back"));
        REQUIRE(!(is_lost && (says("still possible") || says("can still be made") || says("not known whether"))));
        REQUIRE(!(says("has lost anything") && says("lost the")));
        REQUIRE(!(says("not known whether") && says("Thinking")));
    }

    std::mt19937 chance_;
    FakeDisk files_;
    std::optional<Sitting> game_;
    /// The last game on each board, and the one that Reopen must give.
    std::map<std::string, Play> left_;
    std::optional<Play> to_reopen_;
};

}  // namespace

TEST_CASE("In long random runs each panel describes the latest state and no jump is lost") {
    const auto seed = GENERATE(range(1U, 13U));
    RandomPlayer player(seed);
    for (int step = 0; step < 1000; ++step) {
        CAPTURE(seed, step);
        player.act();
    }
    CHECK(player.reopened > 10);
    CHECK(player.came_back > 0);
}
