#include "support/catch.hpp"
#include "support/fakes.hpp"

using namespace pegboard;

namespace {

const std::string six_holes = "directions: orthogonal\nlayout: oo_ooo\npuzzles: {pair: {pegs: 'a1 b1 d1'}}";
const std::string seven_holes = "directions: orthogonal\nlayout: oo_oooo";

std::size_t holes(const Sitting& game) { return game.state.play.board().size(); }

void edit(Sitting& game, FakeDisk& files, const std::string& text) {
    files.write(my_board, text);
    game.let_pass(a_while);
}

}  // namespace

TEST_CASE("After any deal one command brings the last game back even after a restart") {
    FakeDisk files;
    {
        Sitting game(files);
        game.ask(Reopen{});
        CHECK(game.rejections == Words{"rejected.nothing_to_reopen"});
        game.play("d2-d4 f3-d3");
        game.ask(Undo{});
        game.deal(GENERATE("new", "cross", "random", "17", "challenge-9"));
        game.deal(new_game);  // a second press loses nothing
        CHECK(game.panel.offers == Words{"reopen"});
    }
    Sitting game(files);
    CHECK(game.state.can_reopen);
    game.ask(Reopen{});
    game.ask(Redo{});
    CHECK(game.jumps() == "d2-d4 f3-d3");
}

TEST_CASE("Reopen loses neither game and each board has its own") {
    FakeDisk files;
    Sitting game(files, {.game = "cross"});
    CHECK(!game.state.can_reopen);
    game.play("d3-b3");
    game.deal(classic_game);
    game.play("d2-d4");
    game.ask(Reset{"triangular"});
    CHECK(!game.state.can_reopen);
    game.ask(Reset{"english"});
    game.ask(Reopen{});
    CHECK(game.jumps() == "d3-b3");
    game.ask(Reopen{});
    CHECK(game.jumps() == "d2-d4");
}

TEST_CASE("The entry that is current only closes its menu") {
    FakeDisk files;
    Sitting game(files, {.game = GENERATE("classic", "cross", "5", "challenge-8-1")});
    game.ask(Hint{});
    game.play(game.state.play.board().name(game.hint.jump));
    const Play before = game.state.play;
    std::size_t current = 0;
    for (const auto& [id, items] : Menus(game.menus).items) {
        for (const MenuItem& item : items) {
            if (!item.current) continue;
            ++current;
            game.ask(item.command);
        }
    }
    CHECK(current >= 4);
    CHECK(game.state.play.game == before.game);
}

TEST_CASE("A game on an older shape can be finished and every new one uses the file") {
    FakeDisk files;
    files.write(my_board, six_holes);
    Sitting(files, {"mine"}).play("a1-c1");
    files.write(my_board, seven_holes);
    Sitting game(files);
    game.let_pass(a_while);
    game.play("d1-b1");
    const int way = GENERATE(0, 1, 2, 3, 4);
    if (way == 0) game.deal(new_game);
    if (way == 1) game.ask(Command(game.item("board", "mine").command));
    if (way == 2) game.ask(Command(game.item("position", "Classic").command));
    if (way == 3) edit(game, files, seven_holes + "\nname: Mine");
    if (way == 4) {
        game.ask(Reset{"english"});
        game.ask(Reset{"mine"});
    }
    CHECK(holes(game) == 7);
    game.ask(Reopen{});
    CHECK(holes(game) == 6);
    CHECK(game.jumps() == "a1-c1 d1-b1");
}

TEST_CASE("A saved board that only has the id of another stands beside it in the next run too") {
    FakeDisk files;
    files.write("/fake/english.yaml", "name: Impostor\n" + six_holes);
    {
        FakeDisk elsewhere;
        elsewhere.write("/fake/english.yaml", files.text("/fake/english.yaml"));
        Sitting(elsewhere, {.board = "/fake/english.yaml", .save = "/fake/save.yaml"}).play("a1-c1");
        files.write("/fake/save.yaml", elsewhere.text("/fake/save.yaml"));
        CHECK_THAT(files.text("/fake/save.yaml"), !Contains("/fake"));
    }
    for (const Opening& opening : {Opening{.load = "/fake/save.yaml"}, Opening{}}) {
        Sitting game(files, opening);
        game.ask(Command(game.item("board", "English").command));
        CHECK(holes(game) == 33);
        game.ask(Command(game.item("board", "Impostor").command));
        CHECK(game.jumps() == "a1-c1");
    }
}

TEST_CASE("A board that was opened by its path has its puzzles for as long as its file is there") {
    FakeDisk files;
    files.write("/fake/row.yaml", six_holes);
    Sitting(files, {"/fake/row.yaml"}).play("a1-c1");
    CHECK(Sitting(files).state.edition->puzzles.size() == 1);
    files.remove("/fake/row.yaml");
    const Sitting game(files);
    CHECK(game.state.edition->puzzles.empty());
    CHECK(game.jumps() == "a1-c1");
}

TEST_CASE("An edit that is undone gives the jumps back and never empties the save") {
    FakeDisk files;
    files.write(my_board, six_holes);
    Sitting game(files, {"mine", "pair", std::nullopt, "/fake/save.yaml"});
    game.play("a1-c1");
    edit(game, files,
         GENERATE(values(
             {seven_holes, std::string("directions: orthogonal\nlayout: oo_ooo\npuzzles: {pair: {pegs: 'a1 b1'}}")})));
    game.ask(Hint{});
    CHECK(game.jumps().empty());
    CHECK(game.state.can_reopen);
    CHECK_THAT(files.text("/fake/save.yaml"), Contains("a1-c1"));
    edit(game, files, six_holes);
    CHECK(game.jumps() == "a1-c1");
}

TEST_CASE("Only a jump or a deal replaces the game of another copy and even that sets it aside") {
    FakeDisk files;
    Sitting busy(files);
    busy.play("d2-d4");
    Sitting idle(files);
    idle.finish_work();
    busy.play("f3-d3");
    idle.ask(Hint{});
    idle.ask(Undo{});
    CHECK(Sitting(files).jumps() == "d2-d4 f3-d3");
    if (GENERATE(true, false)) {
        idle.ask(Reset{"triangular"});
        idle.ask(Reset{"english"});
        CHECK(Sitting(files).jumps() == "d2-d4 f3-d3");
    }
    if (idle.jumps().empty() && GENERATE(true, false)) idle.play("b4-d4");
    else idle.deal(new_game);
    Sitting later(files);
    later.ask(Reopen{});
    CHECK(later.jumps() == "d2-d4 f3-d3");
}

TEST_CASE("While another copy holds the lock there is one notice and then a retry or a last try") {
    FakeDisk files;
    Sitting game(files);
    files.is_locked = true;
    game.play("d2-d4 f3-d3");
    game.let_pass(a_while);
    CHECK(game.notices == Words{"store.busy"});
    if (GENERATE(true, false)) {
        game.quit();
    } else {
        files.is_locked = false;
        game.let_pass(a_while);
    }
    CHECK(Sitting(files).jumps() == "d2-d4 f3-d3");
}

TEST_CASE("At rest the files that are looked at do not grow with the boards") {
    FakeDisk files;
    for (int i = 0; i < 200; ++i) files.write("/fake/data/boards/" + std::to_string(i) + ".yaml", seven_holes);
    Sitting game(files);
    game.let_pass(a_while);
    files.stamps_taken = 0;
    game.let_pass(a_while);
    CHECK(files.stamps_taken < 100);
    files.write("/fake/data/boards/77.yaml", "name: Edited\n" + six_holes);
    game.let_pass(a_while);
    CHECK(game.item("board", "Edited").detail == "6 holes");
}
