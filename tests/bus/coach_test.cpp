#include "services/coach.hpp"

#include "services/presenter.hpp"
#include "services/referee.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"

using namespace pegboard;

namespace {

Settings quick_settings() {
    Folders without_user = folders;
    without_user.user_config.clear();
    Settings settings(without_user);
    for (const char* assignment : {"lang=en", "solution-pace=0", "solver.coach-seconds=100"})
        settings.assign(assignment);
    return settings;
}

/// The referee, the coach and the presenter on a bus, with no front end.
class Table {
public:
    explicit Table(Variant variant, const std::string& game = classic_game)
        : catalog_{{std::make_shared<const Variant>(std::move(variant))}} {
        bus_.subscribe(referee_, coach_, presenter_, *this);
        referee_.begin({catalog_.variants[0], deal(*catalog_.variants[0], game)});
        run_until([this] { return state.revision > 0; });
    }

    void send(Command command) {
        ++unanswered_;
        bus_.post(Request{std::move(command), {1}});
    }
    void ask(Command command) {
        send(std::move(command));
        run_until([this] { return unanswered_ == 0; });
    }
    void play(const std::string& jumps) {
        for (const std::string& jump : test::split(jumps, ' ')) ask(MakeJump{jump.substr(0, 2), jump.substr(3)});
    }
    void settle() {
        run_until([this] { return !panel.thinking && !state.showing; });
    }

    void on(const State& next) { count((state = next).answers); }
    void on(const Hinted& next) { count((hint = next).answers); }
    void on(const Rejected& next) { count(rejections.emplace_back(next).answers); }
    void on(const Panel& next) { panel = next; }
    void on(const Outlook& next) {
        CHECK(next.revision == state.revision);
        outlooks.push_back(next);
    }

    State state;
    Hinted hint;
    Panel panel;
    std::vector<Rejected> rejections;
    std::vector<Outlook> outlooks;

private:
    void count(const Sender& sender) { unanswered_ -= sender.frontend; }

    void run_until(const std::function<bool()>& done) {
        const std::function<void()> look = [&] {
            done() ? bus_.post(Request{Quit{}}) : bus_.schedule(look, std::chrono::milliseconds(1));
        };
        bus_.schedule(look);
        bus_.run();
    }

    std::size_t unanswered_ = 0;
    Catalog catalog_;
    Settings settings_ = quick_settings();
    Bus bus_;
    Referee referee_{bus_, folders, settings_, catalog_, [](const VariantPtr&) { return std::nullopt; }};
    Coach coach_{bus_, settings_, {}};
    Presenter presenter_{bus_, folders, settings_, catalog_};
};

}  // namespace

TEST_CASE("Following hints reaches the best of the start") {
    const auto [board, game, pegs, ending] =
        GENERATE(table<std::string, std::string, std::size_t, Status>({{"english", "1", 1, Status::perfect},
                                                                       {"european", "classic", 2, Status::stuck},
                                                                       {"triangular", "5", 1, Status::won},
                                                                       {"hexagon", "challenge-20-3", 1, Status::won}}));
    Table table(shipped(board), game);
    for (const Board& shape = table.state.play.board(); table.state.play.status() == Status::playing;) {
        table.ask(Hint{});
        REQUIRE(table.hint.proven);
        table.ask(MakeJump{shape.name(table.hint.jump.from), shape.name(table.hint.jump.to)});
    }
    CHECK(table.state.play.game.position().pegs.count() == pegs);
    CHECK(table.state.play.status() == ending);
    CHECK(table.state.play.aided);
    CHECK(table.outlooks.empty());
    if (pegs > 1) CHECK_THAT(table.panel.message, Contains("That is the best possible"));
}

TEST_CASE("The coach marks the targets that keep a Perfect Win") {
    Table table(shipped("english"), "cross");
    table.ask(Set{"coach", "on"});
    table.ask(Select{"d3"});
    table.settle();
    CHECK(table.panel.keeps == std::vector<std::string>{"b3", "f3"});
    CHECK(table.panel.loses == std::vector<std::string>{"d1"});
    CHECK(table.panel.advice == "A Perfect Win is still possible.");
    table.ask(Select{"d1"});
    table.settle();
    CHECK(table.outlooks.back().is_final);
    CHECK(table.outlooks.back().verdict.winnable() == false);
    CHECK(table.panel.offers == std::vector<std::string>{"winnable"});
}

TEST_CASE("No moves names the jump that lost the game and goes back to before it") {
    Table table(shipped("english"), "cross");
    table.play("d3-b3 d4-d6");
    table.settle();
    CHECK(table.panel.title == "No moves");
    CHECK(table.panel.advice == "Jump 2, d4-d6, lost the game.");
    CHECK(table.panel.offers == std::vector<std::string>{"winnable"});
    table.ask(Undo{true});
    CHECK(table.state.play.game.played().size() == 1);
    CHECK(table.state.play.game.undone().size() == 1);
}

TEST_CASE("A start that cannot be won says so with its best") {
    CHECK_THAT(Table(shipped("european")).panel.message, Contains("The best possible here is 2 pegs."));
    // Past 64 holes nothing is worked out at a glance, so this is the coach's doing.
    Table large(
        typed("directions: orthogonal\nlayout: [oo______________________oo, o_________________________, "
              "__________________________]"));
    large.settle();
    CHECK_THAT(large.panel.advice, Contains("The best possible here is 3 pegs."));
}

TEST_CASE("Show solution plays the rest and any command stops it") {
    Table table(shipped("english"));
    table.send(ShowSolution{});
    table.ask(Select{});
    table.settle();
    CHECK(table.state.play.game.played().empty());
    table.send(ShowSolution{});
    table.settle();
    CHECK(table.state.play.status() == Status::perfect);
}

TEST_CASE("Input does not wait for the coach and a new position cancels its work") {
    Table table(typed(test::full_board(20)));
    table.ask(Set{"coach", "on"});
    table.send(Hint{});
    table.ask(MakeJump{"d2", "d4"});
    CHECK(table.state.play.game.played().size() == 1);
    REQUIRE(table.rejections.size() == 1);
    CHECK(table.rejections[0].why.key == "rejected.overtaken");
}

TEST_CASE("A search that ran out of time is not made again with no more time") {
    const auto variant = std::make_shared<const Variant>(typed(test::full_board(26)));
    Analyst analyst(Play(variant, deal(*variant, classic_game)));
    const Verdict first = analyst.judge(variant->classic.pegs, Limits{}.within(0.2));
    REQUIRE(first.shortage == Shortage::time);
    std::stop_source stopped;
    stopped.request_stop();
    const Limits cancelled{.stop = stopped.get_token()};
    CHECK(analyst.judge(variant->classic.pegs, cancelled.within(0.2)).shortage == Shortage::time);
    CHECK(analyst.judge(variant->classic.pegs, cancelled.within(100)).shortage == Shortage::cancelled);
}

TEST_CASE("Random deals another game each time and only those that can be won") {
    Table table(shipped("european"), "19");
    for (int round = 0; round < 20; ++round) {
        const std::string before = table.state.play.deal.id;
        table.ask(Reset{std::nullopt, round % 2 == 0 ? new_game : random_game});
        CHECK(table.state.play.deal.id != before);
        CHECK_THAT(" 1 3 6 9 12 15 17 18 20 21 23 26 29 32 35 37 ", Contains(' ' + table.state.play.deal.id + ' '));
    }
}
