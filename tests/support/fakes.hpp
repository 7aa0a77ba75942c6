// A platform with no thread, no clock and no writing to disk, and an engine on it.
#pragma once

#include <deque>

#include "engine/engine.hpp"
#include "solver/solve.hpp"
#include "support/boards.hpp"

namespace pegboard {

/// The user's files, in memory. What is installed is read from the disk.
class FakeDisk final : public Files, public Store, public Watcher {
public:
    void write(const Path& file, std::string text) {
        files_[file] = {std::move(text), ++writes_};
        has_news_ = true;
    }
    void remove(const Path& file) { has_news_ = files_.erase(file) > 0 || has_news_; }
    [[nodiscard]] std::string text(const Path& file) const { return read(file, SIZE_MAX); }

    [[nodiscard]] std::string read(const Path& file, std::size_t enough) const override {
        return files_.contains(file) ? files_.at(file).first : disk.read(file, enough);
    }
    [[nodiscard]] std::vector<Path> list(const Path& folder) const override {
        std::vector<Path> found = disk.list(folder);
        for (const auto& [file, contents] : files_)
            if (file.parent_path() == folder) found.push_back(file);
        return found;
    }
    [[nodiscard]] Stamp stamp(const Path& path) const override {
        ++stamps_taken;
        const auto file = files_.find(path);
        if (file == files_.end()) return disk.stamp(path);
        return {Stamp::Kind::file, file->second.first.size(), file->second.second};
    }
    void replace(const Path& file, const std::function<std::string()>& contents, IfBusy if_busy) override {
        if (is_locked && if_busy == IfBusy::fail) throw std::system_error(EWOULDBLOCK, std::generic_category());
        if (is_full) throw std::system_error(ENOSPC, std::generic_category());
        std::string text = contents();
        files_[file] = {std::move(text), ++writes_};
    }
    void rename(const Path& file, const Path& to) override {
        files_[to] = files_.at(file);
        files_.erase(file);
    }
    bool has_news(const std::vector<Path>& /*folders*/) override { return std::exchange(has_news_, false); }

    const Folders folders{*this,          installed.config, installed.variants, {},
                          "/fake/config", "/fake/data",     "/fake/state",      "/fake"};
    Day today = *day_named("2027-01-04");
    bool is_full = false;
    bool is_locked = false;
    mutable std::size_t stamps_taken = 0;

private:
    std::map<Path, std::pair<std::string, std::int64_t>> files_;
    std::int64_t writes_ = 0;
    bool has_news_ = false;
};

/// Its jobs wait until a test runs them.
struct FakeWorker final : Worker {
    void add(Task job, Task then) override { jobs.emplace_back(std::move(job), std::move(then)); }
    std::deque<std::pair<Task, Task>> jobs;
};

struct FakeTimers final : Timers {
    void after(std::chrono::milliseconds delay, Task task) override { tasks.emplace(now + delay, std::move(task)); }
    std::chrono::milliseconds now{};
    std::multimap<std::chrono::milliseconds, Task> tasks;
};

/// One run of the game, and the latest of what it has said. Destroying it is a kill.
class Sitting {
public:
    explicit Sitting(FakeDisk& files, const Opening& opening = {}, std::uint32_t seed = 1)
        : platform_{files.folders, files, files, timers_, errands, writing, seed, [&files] { return files.today; }},
          engine_(platform_, {coach_, dealer_}, patient_settings(files), {true, true}) {
        engine_.open(opening);
        for (drain(); state.revision == 0 && work(errands);) {
        }
    }

    /// Does none of the work that the command starts.
    void send(Command command) {
        ++unanswered;
        engine_.send({std::move(command), {1}});
        drain();
    }
    /// Also does that work.
    void ask(Command command) {
        send(std::move(command));
        finish_work();
    }
    void deal(const std::string& game) { ask(Reset{std::nullopt, game}); }
    void play(const std::string& jumps) {
        for (const std::string& jump : split(jumps, " ")) ask(MakeJump{jump.substr(0, 2), jump.substr(3)});
    }
    void open_file(const std::string& name, const std::string& bytes) {
        engine_.open_file(name, bytes);
        drain();
        finish_work();
    }
    void quit() {
        engine_.send({Quit{}});
        for (drain(); !engine_.is_saved();)
            if (!work(writing)) throw std::logic_error("it would never quit");
    }

    /// Does one job, if there is one.
    bool work(FakeWorker& worker) {
        if (worker.jobs.empty()) return false;
        const auto [job, then] = worker.jobs.front();
        worker.jobs.pop_front();
        job();
        then();
        drain();
        return true;
    }
    void finish_work() {
        while (work(errands) || work(thinking) || work(writing)) {
        }
    }
    void let_pass(std::chrono::milliseconds span) {
        finish_work();
        wait(span, [this] { finish_work(); });
    }
    /// With no work done, unless `meanwhile` does it.
    void wait(
        std::chrono::milliseconds span, const Task& meanwhile = [] {}) {
        const auto end = timers_.now + span;
        for (; timers_.tasks.begin()->first <= end; meanwhile()) {
            const auto due = timers_.tasks.extract(timers_.tasks.begin());
            timers_.now = due.key();
            due.mapped()();
            drain();
        }
        timers_.now = end;
    }

    [[nodiscard]] std::string jumps() const { return joined(names(state.play.board(), state.play.game.played()), " "); }
    [[nodiscard]] const MenuItem& item(const std::string& menu, const std::string& label) const {
        for (const MenuItem& each : menus.items.at(menu))
            if (each.label == label) return each;
        throw std::out_of_range(label);
    }

    [[nodiscard]] const Control& control(const std::string& id) const {
        for (const Control& each : panel.controls)
            if (each.id == id) return each;
        throw std::out_of_range(id);
    }
    void press(const std::string& id) { ask(control(id).command.value()); }
    void choose(const std::string& menu, const std::string& label) { ask(Command(item(menu, label).command)); }
    /// By the line at par, or by one that is found apart from the game.
    void solve() {
        const Board& board = state.play.board();
        const Line known = state.par ? state.par->line : Line{};
        const Line line =
            pegboard::solve(board, {state.play.game.position(), {state.play.game.played().empty() ? known : Line{}}},
                            {})
                .line;
        for (const Jump jump : line)
            ask(MakeJump{state.play.board().name(jump.from), state.play.board().name(jump.to)});
    }

    FakeWorker thinking, errands, writing;
    State state;
    Look look;
    Menus menus;
    Panel panel;
    Suggestion hint;
    std::vector<Outlook> outlooks;
    std::vector<Made> made;
    std::vector<std::string> rejections, notices;
    std::size_t unanswered = 0;
    /// Sees all that each drain gave, once the members above have taken it in.
    std::function<void(const std::vector<Message>&)> on_drained = [](const auto& /*messages*/) {};

private:
    static Settings patient_settings(const FakeDisk& files) {
        Settings settings(files.folders, "en");
        settings.assign("solver.coach-seconds=100");
        return settings;
    }

    void drain() {
        const std::vector<Message> messages = engine_.drain();
        for (const Message& message : messages) std::visit([this](const auto& each) { this->hear(each); }, message);
        on_drained(messages);
    }

    void hear(const auto& /*internal*/) {}
    void hear(const State& next) { unanswered -= (state = next).answers.frontend; }
    void hear(const Recap& next) { hear(next.state); }
    void hear(const Look& next) { look = next; }
    void hear(const Menus& next) { menus = next; }
    void hear(const Panel& next) { panel = next; }
    void hear(const Made& next) { made.push_back(next); }
    void hear(const Outlook& next) { outlooks.push_back(next); }
    void hear(const Notice& next) { notices.push_back(next.problem.phrase.key); }
    void hear(const Hinted& next) {
        hint = next.hint;
        unanswered -= next.answers.frontend;
    }
    void hear(const Rejected& next) {
        rejections.push_back(next.why.key);
        unanswered -= next.answers.frontend;
    }

    FakeTimers timers_;
    Platform platform_;
    SearcherOnWorker coach_{thinking, {.threads = 1}}, dealer_{errands, {.threads = 1}};
    Engine engine_;
};

inline const Path my_board = "/fake/data/boards/mine.yaml";
inline const std::string cross_solution = "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4";
/// Long enough for an edit to be noticed, and for a failed write to be tried again.
inline constexpr std::chrono::seconds a_while(3);

using Words = std::vector<std::string>;

}  // namespace pegboard
