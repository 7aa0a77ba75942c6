#include "platform/native/disk.hpp"

#include <future>

#include "platform/native/system.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"

using namespace pegboard;

namespace {

void write(const Path& file, const std::string& text) {
    Disk().replace(
        file, [&] { return text; }, Store::IfBusy::fail);
}

}  // namespace

TEST_CASE("A file is kept byte for byte in folders with spaces and Greek letters") {
    const test::Home home;
    const Path file = home / "Το παιχνίδι/νέο/a b.yaml";
    const std::string text("one\ntwo\r\n\x1A\0end", 14);
    write(file, text);
    CHECK(Disk().read(file, 100) == text);
    CHECK(Disk().list(file.parent_path()) == std::vector{file});
    CHECK(file.parent_path().filename().string() == "νέο");
}

TEST_CASE("A file that is replaced gets a later stamp even if its size is the same") {
    const test::Home home;
    CHECK(Disk().stamp(home / "file").kind == Stamp::Kind::nothing);
    CHECK(Disk().stamp(home / "").kind == Stamp::Kind::other);
    write(home / "file", "a");
    const Stamp before = Disk().stamp(home / "file");
    write(home / "file", "b");
    CHECK(Disk().stamp(home / "file").written > before.written);
}

TEST_CASE("Nothing is written in a folder while another holds its lock") {
    const test::Home home;
    write(home / "file", "old");
    auto held = system::try_to_lock(home / "");
    REQUIRE(held);
    CHECK_THROWS_AS(write(home / "file", "new"), std::system_error);
    CHECK(Disk().read(home / "file", 100) == "old");
    held.reset();
    write(home / "file", "new");
    CHECK(Disk().read(home / "file", 100) == "new");
}

TEST_CASE("Two writers lose none of the changes of each other") {
    const test::Home home;
    const Path file = home / "file";
    write(file, "");
    const auto add = [&](char letter) {
        for (int added = 0; added < 40;) {
            try {
                Disk().replace(
                    file, [&] { return Disk().read(file, 1000) + letter; }, Store::IfBusy::fail);
                ++added;
            } catch (const std::system_error& error) {
                if (error.code() != Store::busy) throw;
            }
        }
    };
    auto other = std::async(std::launch::async, add, 'a');
    add('b');
    other.get();
    CHECK(Disk().read(file, 1000).size() == 80);
}

TEST_CASE("The watcher tells of a file that is edited in place") {
    const test::Home home;
    home.write("boards/file", "a");
    const auto watcher = system::make_watcher();
    const std::vector<Path> folders{home / "boards", home / "missing"};
    std::ignore = watcher->has_news(folders);
    home.write("boards/file", "b");
    CHECK(test::eventually([&] { return watcher->has_news(folders); }));
}
