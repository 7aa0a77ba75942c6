// The commands that run the solver.
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "messages/wording.hpp"
#include "pegtool/job.hpp"
#include "platform/posix/signals.hpp"
#include "protocol/event_json.hpp"
#include "solver/count.hpp"
#include "solver/fewest_moves.hpp"
#include "solver/survey.hpp"

namespace pegboard {
namespace {

/// Limits that end at Ctrl-C, and show progress on a terminal once the work has gone on for a while.
class Search {
public:
    explicit Search(const Job& job) : job_(job), limits_(limits_from(*job.settings)) {
        Signals::hold();
        std::signal(SIGPIPE, SIG_DFL);
        signals_.emplace([this] { interruption_.request_stop(); });
        limits_.stop = interruption_.get_token();
        if (isatty(STDERR_FILENO) != 0) limits_.on_progress = [this](Progress progress) { show(progress); };
    }

    [[nodiscard]] const Limits& unlimited() const { return limits_; }
    [[nodiscard]] double seconds() const { return job_.time_limit.value_or(job_.settings->number("solver.seconds")); }

    /// Standard output, with the progress line out of the way.
    std::ostream& out() {
        if (std::exchange(showing_, false)) std::cerr << "\r\033[K";
        return std::cout;
    }

private:
    void show(Progress progress) {
        if (Limits::Clock::now() < next_showing_) return;
        next_showing_ = Limits::Clock::now() + std::chrono::milliseconds(200);
        showing_ = true;
        std::cerr << "\r\033[K"
                  << job_.say({"tool.progress", {{"positions", progress.positions_searched}, {"pegs", progress.pegs}}});
    }

    const Job& job_;
    Limits limits_;
    std::stop_source interruption_;
    Limits::Clock::time_point next_showing_ = Limits::Clock::now() + std::chrono::milliseconds(500);
    bool showing_ = false;
    std::optional<Signals> signals_;
};

Json json_of(const Job& job, const Board& board, const Verdict& verdict) {
    Json json = json_of(verdict, *job.program.language);
    json["jumps"] = names(board, verdict.line);
    json["moves"] = count_moves(verdict.line);
    return json;
}

}  // namespace

int solve(const Job& job) {
    const Variant variant = job.open(job.boards.front());
    const Deal dealt = job.position(variant);
    Search search(job);
    const Limits limits = search.unlimited().within(search.seconds());
    const auto [verdict, fewest] = job.fewest_moves
                                       ? solve_in_fewest_moves(variant.board, dealt.start, limits)
                                       : Shortest{solve(variant.board, {dealt.start, dealt.solution}, limits)};
    if (job.json) {
        Json json = json_of(job, variant.board, verdict);
        if (job.fewest_moves) json["fewest_moves_proven"] = fewest;
        search.out() << text_of(json) << '\n';
        return done;
    }
    search.out() << job.say(reason_for(verdict)) << '\n';
    if (verdict.line.empty()) return done;
    const Phrase length{fewest ? "tool.fewest_moves" : "tool.line", {{"count", count_moves(verdict.line)}}};
    std::cout << job.say(length) << '\n' << written_as_moves(variant.board, verdict.line) << '\n';
    return done;
}

int survey(const Job& job) {
    const Variant variant = job.open(job.boards.front());
    std::vector<Deal> games;
    for (std::size_t number = 1; number <= variant.board.size(); ++number)
        games.push_back(deal(variant, std::to_string(number)));
    for (const Puzzle& puzzle : variant.puzzles) games.push_back({puzzle.id, puzzle.start});

    Search search(job);
    const Limits limits = search.unlimited().within(search.seconds());
    std::vector<Position> starts(games.size());
    std::ranges::transform(games, starts.begin(), &Deal::start);
    const std::vector<Verdict> verdicts = solve_all(variant.board, starts, limits);
    for (std::size_t i = 0; i < games.size(); ++i) {
        Json json{{"game", json_of_game(games[i].id)}};
        json.update(json_of(job, variant.board, verdicts[i]));
        search.out() << (job.json ? text_of(json)
                                  : fmt::format("{:<10} {}", games[i].id, job.say(prospects_of(verdicts[i]))))
                     << '\n';
    }
    return done;
}

int count(const Job& job) {
    const Variant variant = job.open(job.boards.front());
    const Position start = job.position(variant).start;
    Search search(job);
    const Limits limits = job.time_limit ? search.unlimited().within(*job.time_limit) : search.unlimited();
    const Counts counts = (job.winning ? count_winning : count_all)(variant.board, start, limits);
    const bool complete = counts.shortage == Shortage::none;

    Json json{{job.winning ? "winning_positions" : "positions", or_null(counts.positions)}};
    if (!job.winning) json["solutions"] = or_null(counts.solutions);
    json["perfect_solutions"] = or_null(counts.perfect_solutions);
    if (!complete) json = job.json ? json : Json::object();
    if (!complete && !job.winning) json["positions_seen"] = std::to_string(counts.positions_seen);
    std::ostream& out = search.out();
    if (job.json) out << text_of(json) << '\n';
    for (const auto& [key, value] : json.items())
        if (!job.json)
            out << job.say({"tool." + key,
                            {{"number", value.is_null() ? job.say({"tool.too_many"}) : value.get<std::string>()}}})
                << '\n';
    if (!complete) std::cerr << job.say(phrase_for(counts.shortage)) << '\n';
    return counts.shortage == Shortage::memory ? could_not_run : done;
}

}  // namespace pegboard
