#include <regex>
#include <set>

#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"
#include "text/unicode.hpp"

using namespace pegboard;

namespace {

std::set<std::string> matches(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), std::sregex_token_iterator()};
}

std::map<std::string, std::set<std::string>> blanks_by_key(const Path& file) {
    static const std::regex blank(R"(\{(\w+)\})");
    const Yaml root = read_yaml(disk, file);
    std::map<std::string, std::set<std::string>> blanks;
    for (const auto& [key, value] : root.flattened()) blanks[key] = matches(value->text(), blank);
    return blanks;
}

}  // namespace

TEST_CASE("Greek has every text that English has and with the same blanks") {
    CHECK(blanks_by_key(installed.languages() / "el.yaml") == blanks_by_key(installed.languages() / "en.yaml"));
}

TEST_CASE("Every phrase that the code names has a text") {
    const Language english(installed, "en");
    const std::regex key(
        R"re("((?:rejected|yaml|picture|file|directions|puzzle|solution|store|plugin|mend|usage|tool|menu|game|coach|verdict|record|shortage|editor|mark)\.[a-z_]+)")re");
    std::size_t checked = 0;
    for (const char* folder : {"framework", "tools/pegtool"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(test::source(folder))) {
            for (const std::string& named :
                 file.is_regular_file() ? matches(test::read_file(file), key) : std::set<std::string>{}) {
                CHECK(english.say(Phrase{named, {{"count", 2}}}) != named);
                ++checked;
            }
        }
    }
    CHECK(checked > 100);
}

TEST_CASE("A new language is one file with its own plurals") {
    const test::Home home;
    home.write("lang/en.yaml", test::read_file(installed.languages() / "en.yaml"));
    home.write(
        "lang/ru.yaml",
        "plural: {one: '1 *[!1]1', few: '[2-4] *[!1][2-4]', other: '*'}\nmenu: {pegs: {one: a, few: b, other: c}}");
    Folders translated = installed;
    translated.config = home / "";
    const Language russian(translated, "ru");
    std::string forms;
    for (const int count : {1, 2, 5, 11, 12, 21, 22}) forms += russian.say(Phrase{"menu.pegs", {{"count", count}}});
    CHECK(forms == "abcccab");
    CHECK(russian.say(Phrase{"control.undo"}) == "Undo");
    CHECK(Language(installed, "el").say(Phrase{"menu.pegs", {{"count", 1}}}) == "1 πάσσαλος");
}

TEST_CASE("Text from a file cannot command a terminal or fill another blank") {
    CHECK(printable("a\x1b[2J\xc2\x9b\xff\nb") == "a�[2J�� b");
    const Phrase phrase{"rejected.unknown_hole", {{"hole", "{example}\a"}, {"example", "c1"}}};
    CHECK_THAT(Language(installed, "en").say(phrase), Contains("\"{example}�\""));
}

TEST_CASE("The controls and the endings have their Greek names") {
    const Language greek(installed, "el");
    std::string names;
    for (const char* key : {"control.board", "control.position", "menu.classic", "menu.random", "control.game",
                            "control.undo", "control.redo", "control.restart", "control.new", "control.help",
                            "ending.won", "ending.perfect", "ending.stuck"})
        names += greek.say(Phrase{key}) + '|';
    CHECK(names ==
          "Σκακιέρα|Θέση|Κλασική|Τυχαία|Παιχνίδι #|Αναίρεση|Επανάληψη|Από την αρχή|Νέο παιχνίδι|Βοήθεια|Νίκη|Τέλεια "
          "Νίκη|Χωρίς κινήσεις|");
}
