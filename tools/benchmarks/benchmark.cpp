// Times the real programs from start to exit, and states each time as a ratio to a baseline from the same run.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/desktop.hpp"

namespace {

using namespace test;

struct Series {
    std::vector<double> seconds;
    long peak_kib = 0;

    /// Runs a command, and returns its output.
    std::string add(const Arguments& command) {
        const auto start = Clock::now();
        const Result result = run(command);
        seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
        peak_kib = std::max(peak_kib, result.peak_kib);
        if (result.status != 0) throw std::runtime_error(command.front() + " failed: " + result.err);
        return result.out;
    }

    /// The time within which `share` of the runs ended.
    [[nodiscard]] double within(double share) const {
        auto sorted = seconds;
        std::ranges::sort(sorted);
        return sorted.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size()))) - 1);
    }
};

void expect(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("wrong answer: " + what);
}

class SolverReport {
public:
    SolverReport() {
        Series baseline;
        for (int i = 0; i < 3; ++i) expect(baseline.add({program("baseline")}) == "13428122\n", "baseline");
        y_ = baseline.within(0.5);
        fmt::print("Y = {:.2f} s, {} MiB\n", y_, baseline.peak_kib / 1024);
    }

    void row(std::string_view work, double seconds, const Series& series, double aim) const {
        fmt::print("{:<36}{:>9.4f} s = Y/{:<8.1f} aim Y/{:<6} {:>4} MiB  {}\n", work, seconds, y_ / seconds, aim,
                   series.peak_kib / 1024, seconds <= y_ / aim ? "met" : "MISSED");
    }

    void repeated(std::string_view work, const Arguments& arguments, const std::string& answer, int times,
                  double aim) const {
        Series series;
        for (int i = 0; i < times; ++i)
            expect(series.add(pegtool(arguments)).find(answer) != std::string::npos, answer);
        row(work, series.within(0.5), series, aim);
    }

private:
    double y_ = 0;
};

Series verdicts(const std::string& board) {
    Series series;
    for (const auto& row : read_table(source("tests/data/positions.tsv"))) {
        if (row[0] != board) continue;
        const Json verdict =
            Json::parse(series.add(pegtool({"solve", board, "--game", row[1], "--after", row[4], "--json"})));
        expect(verdict["proven"] == true && verdict["best"].dump() == row[2] && verdict["perfect"].dump() == row[3],
               row[4]);
    }
    return series;
}

Series irregular_boards() {
    const Home home;
    Series series;
    for (int seed = 1; seed <= 100; ++seed) {
        const std::string game = run({"sgt-pegs", "--generate", "1", "12x12random#" + std::to_string(seed)}).out;
        std::string file = "directions: orthogonal\nlegend: {peg: P, empty: H, none: O}\nlayout: |\n";
        for (std::size_t row = 0; row < 12; ++row) file += "  " + game.substr(game.find(':') + 1 + 12 * row, 12) + '\n';
        expect(Json::parse(series.add(pegtool({"solve", home.write("board.yaml", file), "--json"})))["best"] == 1,
               game);
    }
    return series;
}

void solver() {
    const SolverReport report;
    const Series english = verdicts("english");
    report.row("English verdicts, median", english.within(0.5), english, 1000);
    report.row("English verdicts, 99%", english.within(0.99), english, 70);
    report.row("English verdicts, worst", english.within(1), english, 4);
    const Series european = verdicts("european");
    report.row("European verdicts, 95%", european.within(0.95), european, 7);

    Series surveys;
    for (const char* board : {"english", "european", "triangular"}) {
        const std::string lines = surveys.add(pegtool({"survey", board, "--json"}));
        expect(lines.find("null") == std::string::npos && lines.find("\"proven\":false") == std::string::npos, board);
    }
    report.row("survey of the three boards", std::reduce(surveys.seconds.begin(), surveys.seconds.end()), surveys, 7);
    report.repeated("count english --winning", {"count", "english", "--winning"}, "13428122", 9, 18);
    report.repeated("count english", {"count", "english"}, "187636299", 3, 0.5);
    report.repeated("solve english --fewest-moves", {"solve", "english", "--fewest-moves"}, "18 moves, the fewest", 3,
                    0.5);

    Series classics;
    for (const auto& file : std::filesystem::directory_iterator(source("variants/boards")))
        expect(Json::parse(classics.add(pegtool({"solve", file.path(), "--json"})))["proven"] == true, file.path());
    report.row("classic starts, worst", classics.within(1), classics, 7);
    const Series irregular = irregular_boards();
    report.row("100 irregular boards, worst", irregular.within(1), irregular, 5);
}

void check() {
    const Home home;
    const std::string largest = home.write("largest.yaml", full_board(26));
    Series small;
    Series large;
    for (int i = 0; i < 200; ++i) {
        small.add(pegtool({"check", "english"}));
        large.add(pegtool({"check", largest}));
    }
    fmt::print("check: English {:.1f} ms; 26 by 26 {:.2f} times that (aim 2)\n", 1000 * small.within(0.5),
               large.within(0.5) / small.within(0.5));
}

/// User and system time, in hundredths of a second.
long ticks_of(const Process& process) {
    const auto fields = split(read_file(fmt::format("/proc/{}/stat", process.id())), ' ');
    return std::stol(fields.at(13)) + std::stol(fields.at(14));
}

void boards() {
    const Home home;
    for (int i = 0; i < 5000; ++i) home.write(fmt::format(".local/share/pegboard/boards/{}.yaml", i), full_board(7));
    const Home bare;
    std::array games{Script(home), Script(bare)};
    games[0].process.listen(std::chrono::seconds(2));
    const std::array before{ticks_of(games[0].process), ticks_of(games[1].process)};
    games[0].process.listen(std::chrono::seconds(20));
    const auto share = [&](std::size_t i) {
        return static_cast<double>(ticks_of(games.at(i).process) - before.at(i)) / 20;
    };
    fmt::print("at rest for 20 s: {:.2f}% of a core with 5000 board files (aim 0.5%), {:.2f}% with none\n", share(0),
               share(1));
}

void window() {
    const Desktop desktop;
    const Home home;
    const Environment environment = desktop.environment(home);
    const auto game = [](const char* log_level) {
        return pegboard("sfml", {"--log-level", log_level, "--game", "classic"});
    };
    std::array<Series, 2> starts;
    for (std::size_t i = 0; i < 62; ++i) {
        const auto start = Clock::now();
        Process process(i % 2 == 0 ? Arguments{program("empty_window")} : game("info"), environment);
        process.await_error("window open");
        starts.at(i % 2).seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    }
    fmt::print("first frame: empty window {:.0f} ms; game {:.2f} times that (aim 1.5)\n", 1000 * starts[0].within(0.5),
               starts[1].within(0.5) / starts[0].within(0.5));

    Process process(game("debug"), environment);
    process.await_error("frame drawn");
    desktop.xdotool({"mousemove", "500", "20", "key", "s"});
    process.await_error(R"("status":"perfect")");
    const auto frames = [&] {
        Series series;
        for (const std::string& line : split(process.errors(), '\n'))
            if (const auto at = line.find("frame drawn in "); at != std::string::npos)
                series.seconds.push_back(std::stod(line.substr(at + 15)) / 1e6);
        return series;
    };
    process.listen(std::chrono::seconds(3));
    const Series played = frames();
    const long ticks = ticks_of(process);
    process.listen(std::chrono::seconds(20));
    fmt::print("frame time over a whole game: median {:.1f} ms, 99% within {:.1f} ms\n", 1000 * played.within(0.5),
               1000 * played.within(0.99));
    fmt::print("at rest for 20 s: {} frames, {:.2f}% of a core (aim 0.5%)\n",
               frames().seconds.size() - played.seconds.size(), static_cast<double>(ticks_of(process) - ticks) / 20);
}

}  // namespace

int main(int argc, char** argv) try {
    const std::map<std::string, void (*)()> parts{
        {"solver", solver}, {"check", check}, {"boards", boards}, {"window", window}};
    parts.at(argc == 2 ? argv[1] : "")();
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
