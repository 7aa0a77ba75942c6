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
        Task give_up = [] {};
        /// Nobody waits for it, so it makes way for any other.
        bool is_idle = false;
    };

    template <class Ask, class Use>
    Thought thought_of(double seconds, Ask ask, Use use);
    void think(Thought thought);
    void muse(Thought thought);
    /// As far as the next search.
    void carry_on();
    void on_found(const std::optional<Finding>& finding);

    void hint(const Question& question);
    void demonstrate(const Question& question);
    void answer(const Question& question, Thought thought);
    void start_turn(const Play& before);
    void study_start();
    Thought judging_position(double seconds);
    void weigh_choices();
    /// Takes the verdict on the present position as the one to speak of, and looks for a simple proof of a loss.
    void conclude(const Verdict& verdict);
    /// Whether the best that is known of the start is still within reach.
    [[nodiscard]] Known prospect_by(const Verdict& verdict) const;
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

    // Of the present position.
    std::optional<Verdict> verdict_;
    std::optional<Mistake> mistake_;
    Pegs stranded_;
    Advice marks_;
};

}  // namespace pegboard
