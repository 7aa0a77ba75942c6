#pragma once

#include "engine/analyst.hpp"
#include "messages/messages.hpp"
#include "platform/platform.hpp"
#include "settings/settings.hpp"

namespace pegboard {

/// Answers the referee's questions, and gives advice unasked. It thinks on a worker, and a new turn cancels all of
/// that.
class Coach {
public:
    Coach(GameBus& bus, const Platform& platform, const Settings& settings, Limits limits);
    Coach(const Coach&) = delete;
    Coach& operator=(const Coach&) = delete;
    ~Coach() { thoughts_.request_stop(); }

    void on(const Question& question);
    void on(const State& state);
    void on(const Preferences& preferences) { will_be_on_ = preferences.coach; }

private:
    /// Runs `thought(analyst, limits)` on the worker. Then, if the turn is the same, `use` gets its optional result.
    template <class Thought, class Use>
    void think(double seconds, Thought thought, Use use);

    void start_turn(const Play& before);
    void judge_start();
    void judge_position(double seconds);
    void weigh_choices();
    void advise();

    GameBus& bus_;
    const Platform& platform_;
    Limits limits_;
    double seconds_;
    std::chrono::milliseconds pace_;

    State state_;
    /// The preference takes effect with the state that answers it.
    bool is_on_ = false, will_be_on_ = false;
    std::shared_ptr<Analyst> analyst_;
    std::stop_source thoughts_;
    std::size_t unfinished_thoughts_ = 0;

    std::optional<Verdict> start_;
    // Of the present position.
    bool is_asked_ = false;
    std::optional<Verdict> verdict_;
    std::optional<Mistake> mistake_;
    Advice marks_;
};

}  // namespace pegboard
