#include "support/catch.hpp"
#include "support/fakes.hpp"

using namespace pegboard;

TEST_CASE("Loaded progress brings boards and games and never lowers a record") {
    FakeDisk phone;
    phone.write(my_board, "name: Σειρά\ndirections: orthogonal\nlayout: oo_o");
    Sitting(phone, {.game = "cross"}).play("d3-b3 d4-d6");
    Sitting(phone, {"mine"}).play("a1-c1 d1-b1");
    FakeDisk tablet;
    {
        Sitting game(tablet, {.game = "cross"});
        game.play(cross_solution);
        game.open_file("progress.yaml", write_progress(phone.folders));
        CHECK(game.notices.empty());
    }
    Sitting game(tablet);
    CHECK(game.jumps() == "a1-c1 d1-b1");
    CHECK(game.item("board", "Σειρά").current);
    game.ask(Reset{"english"});
    CHECK(game.jumps() == "d3-b3 d4-d6");
    CHECK(game.item("position", "Cross").mark == "perfect");
    game.ask(Reopen{});
    CHECK(game.jumps() == cross_solution);
}

TEST_CASE("A file that is opened names no place of its own choosing") {
    FakeDisk files;
    Sitting game(files);
    game.open_file("x.yaml", R"(format: 2
progress:
  games: []
  boards: [{name: ../../state/.hidden.yaml, text: "directions: orthogonal\nlayout: oo_"}]
  records: [{name: ../../config/preferences.yaml, text: "format: 2\nrecords: []"}])");
    CHECK(files.has("/fake/data/boards/hidden.yaml"));
    CHECK(files.has("/fake/state/records/preferences.yaml"));
}

TEST_CASE("A file that cannot be opened is a notice and changes nothing") {
    const auto [text, key] =
        GENERATE(table<std::string, std::string>({{"", "picture.not_a_board"},
                                                  {"format: 3\nprogress: {}", "store.newer_format"},
                                                  {"format: 2\nprogress: {boards: []}", "yaml.key_missing"},
                                                  {"format: 1\nboard: english", "yaml.key_missing"}}));
    FakeDisk files;
    Sitting game(files);
    game.play("d2-d4");
    game.open_file("x.yaml", text);
    CHECK(game.notices == Words{key});
    CHECK(game.jumps() == "d2-d4");
}
