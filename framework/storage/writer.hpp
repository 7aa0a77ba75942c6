#pragma once

#include <list>
#include <set>

#include "storage/stored_file.hpp"

namespace pegboard {

/// Writes the stores' files in turn, away from the engine's thread. A failure is told of once, and tried until it
/// passes.
class Writer {
public:
    /// Runs on the worker. Unless it fails, what it returns is then run on the engine's thread.
    using Job = std::function<Task(StoredFiles&)>;

    /// Unless it `keeps` progress, as in a scripted run, the stores hold everything in memory.
    Writer(const Platform& its_platform, bool keeps_progress, std::function<void(const Problem&)> its_notify,
           Task its_on_change)
        : platform(its_platform),
          keeps(keeps_progress),
          notify(std::move(its_notify)),
          on_change(std::move(its_on_change)) {}

    /// `make` is called when the file's turn comes. It takes the place of any that still waits for that file.
    void write(const Path& file, std::function<Job()> make);
    /// With no second try. `then` gets what went wrong.
    void write_once(std::function<void(StoredFiles&)> job, std::function<void(const StoredFiles&)> then);

    /// On this thread. Nothing if there is no file, or none that can be read.
    template <class Value>
    [[nodiscard]] std::optional<Value> read(const Path& file, Value (*parse)(const Yaml&)) {
        StoredFiles files{platform};
        std::optional<Value> value;
        if (keeps) files.attempt(file, [&] { value = files.read(file, parse); });
        report(files.warnings);
        return value;
    }

    /// Gives each file that has failed one last try.
    void finish();
    [[nodiscard]] bool is_idle() const { return !is_writing_ && waiting_.empty(); }

    const Platform& platform;
    const bool keeps;
    /// Tells the player.
    const std::function<void(const Problem&)> notify;
    /// For a store to call when what it holds has changed.
    const Task on_change;

private:
    struct Waiting {
        Path file;
        std::function<Job()> make;
        bool has_failed = false;
    };

    void write_next();
    void retry();
    void report(const Warnings& warnings);

    std::list<Waiting> waiting_;
    std::set<std::string> reported_;
    bool is_writing_ = false, will_retry_ = false, is_finishing_ = false;
};

/// A value in a file that other copies of the game change too. So what is written is never this copy's value: its
/// changes are added to whatever the file holds by then. A Value has `read`, `text` and `add`.
template <class Value>
class Stored {
public:
    Stored(Writer& writer, Path file) : writer_(writer), file_(std::move(file)) {}

    [[nodiscard]] const Value& value() const { return value_; }
    [[nodiscard]] bool is_being_read() const { return is_being_read_; }

    /// Catches up with the file. A large one would hold up the game, so the worker reads that.
    const Value& read() {
        constexpr std::size_t quickly_read = std::size_t{64} << 10;
        const Stamp stamp = writer_.keeps ? writer_.platform.folders.files.stamp(file_) : Stamp{};
        if (std::exchange(stamp_, stamp) == stamp) return value_;
        if (stamp.size <= quickly_read) {
            take(writer_.read(file_, Value::read).value_or(value_));
            return value_;
        }
        is_being_read_ = true;
        const auto found = std::make_shared<std::optional<Value>>();
        writer_.write_once([found, file = file_](StoredFiles& files) { *found = files.read(file, Value::read); },
                           [found, this](const StoredFiles& /*files*/) {
                               is_being_read_ = false;
                               take(found->value_or(value_));
                           });
        return value_;
    }

    void add(const Value& change) {
        value_.add(change);
        writer_.on_change();
        if (!writer_.keeps) return;
        unwritten_.add(change);
        ++changes_;
        writer_.write(file_, [this] { return job(); });
    }

private:
    void take(Value value) {
        value_ = std::move(value);
        value_.add(unwritten_);
        writer_.on_change();
    }

    Writer::Job job() {
        return [this, file = file_, mine = unwritten_, changes = changes_](StoredFiles& files) -> Task {
            Value merged;
            files.replace(file, [&] {
                merged = files.read(file, Value::read).value_or(Value{});
                merged.add(mine);
                return merged.text();
            });
            return [this, merged = std::move(merged), changes,
                    stamp = files.platform.folders.files.stamp(file)]() mutable {
                if (changes == changes_) unwritten_ = {};
                stamp_ = stamp;
                value_ = std::move(merged);
                value_.add(unwritten_);
            };
        };
    }

    Writer& writer_;
    Path file_;
    Stamp stamp_;
    Value value_, unwritten_;
    std::size_t changes_ = 0;
    bool is_being_read_ = false;
};

}  // namespace pegboard
