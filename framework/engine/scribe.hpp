#pragma once

#include <list>
#include <set>

#include "messages/messages.hpp"
#include "storage/stored_file.hpp"

namespace pegboard {

/// Writes the other services' files in turn, away from the bus. A failure is told of once, and tried until it passes.
class Scribe {
public:
    struct Draft {
        /// Called on the worker, with other copies of the game locked out.
        std::function<std::string(Warnings&)> text;
        Task on_written = [] {};
    };

    /// Unless it `keeps` progress, as in a scripted run, the user's folders are neither read nor written.
    Scribe(GameBus& bus, const Platform& platform, bool keeps) : bus_(bus), platform_(platform), keeps_(keeps) {}

    /// `draft` is called when the file's turn comes. It takes the place of any that still waits for that file.
    void write(const Path& file, std::function<Draft()> draft);
    void report(const Warnings& warnings);

    /// Empty if there is no file, or none that can be read.
    template <class Value>
    [[nodiscard]] Value read(const Path& file) {
        Warnings warnings;
        Value value;
        try {
            if (keeps_) value = read_stored<Value>(platform_, file, warnings);
        } catch (const Problem& problem) {
            warnings.push_back(problem);
        }
        report(warnings);
        return value;
    }

    /// Gives each file that has failed one last try.
    void on(const Quitting& quitting);

    [[nodiscard]] bool is_idle() const { return !is_writing_ && waiting_.empty(); }
    [[nodiscard]] bool keeps() const { return keeps_; }
    [[nodiscard]] const Platform& platform() const { return platform_; }

private:
    struct Job {
        Path file;
        std::function<Draft()> draft;
        bool has_failed = false;
    };

    void write_next();
    void retry();

    GameBus& bus_;
    const Platform& platform_;
    bool keeps_;
    std::list<Job> waiting_;
    std::set<std::string> reported_;
    bool is_writing_ = false;
    bool will_retry_ = false;
    bool is_quitting_ = false;
};

/// A value in a file that other copies of the game change too. So what is written is never this copy's value, but its
/// changes, made again to whatever the file holds by then.
template <class Value>
class Stored {
public:
    using Change = std::function<void(Value&)>;

    Stored(
        Scribe& scribe, Path file, Task on_written = [] {})
        : scribe_(scribe), file_(std::move(file)), on_written_(std::move(on_written)) {}

    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] const Value& value() const { return value_; }

    /// Catches up with the file, unless the file has yet to catch up with this.
    const Value& read() {
        if (scribe_.keeps() && changes_.empty()) value_ = scribe_.read<Value>(file_);
        return value_;
    }

    /// Takes what was read elsewhere, before the changes that still wait were written.
    void take(Value value) {
        value_ = std::move(value);
        for (const Change& each : changes_) each(value_);
    }

    void change(Change next) {
        next(value_);
        if (!scribe_.keeps()) return;
        changes_.push_back(std::move(next));
        scribe_.write(file_, [this] { return draft(); });
    }

private:
    Scribe::Draft draft() {
        const auto text = [&platform = scribe_.platform(), file = file_, changes = changes_](Warnings& warnings) {
            auto value = read_stored<Value>(platform, file, warnings);
            for (const Change& each : changes) each(value);
            return value.text();
        };
        return {text, [this, done = std::ssize(changes_)] {
                    changes_.erase(changes_.begin(), changes_.begin() + done);
                    on_written_();
                }};
    }

    Scribe& scribe_;
    Path file_;
    Task on_written_;
    Value value_;
    std::vector<Change> changes_;
};

}  // namespace pegboard
