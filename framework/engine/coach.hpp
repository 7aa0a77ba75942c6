#pragma once

#include <deque>

#include "engine/analyst.hpp"
#include "engine/searcher.hpp"
#include "messages/messages.hpp"
#include "settings/settings.hpp"

namespace pegboard {

/// Answers the referee's questions, and gives advice unasked. It takes its thoughts in turn, and a new turn drops them.
class Coach {
public:
    Coach(GameBus& bus, Searcher& searcher, Timers& timers, const Settings& settings);

    void on(const Question& question);
    void on(const State& state);
    void on(const Preferences& preferences) { will_be_on_ = preferences.coach; }

private:
    struct Thought {
        Inquiry inquiry;
        /// Asks the analyst and, unless that wants a search first, uses the answer.
        std::function<void(Inquiry&)> pursue;
        /// For when the memory has run out.
        Task give_up;
    };

    template <class Ask, class Use>
    void think(
        double seconds, Ask ask, Use use, Task give_up = [] {});
    /// As far as the next search.
    void carry_on();
    void on_found(const std::optional<Finding>& finding);

    void start_turn(const Play& before);
    void judge_start();
    void judge_position(double seconds);
    void weigh_choices();
    void advise();

    GameBus& bus_;
    Searcher& searcher_;
    Timers& timers_;
    double seconds_;
    std::chrono::milliseconds pace_;

    State state_;
    /// The preference takes effect with the state that answers it.
    bool is_on_ = false, will_be_on_ = false;
    std::optional<Analyst> analyst_;
    std::deque<Thought> thoughts_;

    std::optional<Verdict> start_;
    // Of the present position.
    bool is_asked_ = false;
    std::optional<Verdict> verdict_;
    std::optional<Mistake> mistake_;
    Advice marks_;
};

}  // namespace pegboard
