#include "engine/coach.hpp"

#include <utility>

#include "messages/wording.hpp"

namespace pegboard {
namespace {

/// How long the player is kept waiting for a first opinion.
constexpr double a_moment = 0.5;

auto judging(const State& state) {
    return [pegs = state.play.game.position().pegs](const Analyst& analyst, Inquiry& inquiry) {
        return analyst.judge(pegs, inquiry);
    };
}

auto reviewing(const State& state) {
    return [game = state.play.game](const Analyst& analyst, Inquiry& inquiry) {
        return analyst.find_mistake(game, inquiry);
    };
}

}  // namespace

Coach::Coach(GameBus& bus, Searcher& searcher, Timers& timers, const Settings& settings)
    : bus_(bus),
      searcher_(searcher),
      timers_(timers),
      seconds_(settings.number("solver.coach-seconds")),
      pace_(static_cast<long>(settings.number("solution-pace"))) {}

template <class Ask, class Use>
void Coach::think(double seconds, Ask ask, Use use, Task give_up) {
    const auto pursue = [this, ask, use](Inquiry& inquiry) {
        if (const auto answer = ask(*analyst_, inquiry); !inquiry.wanted) use(answer);
    };
    thoughts_.push_back({{seconds}, pursue, std::move(give_up)});
}

void Coach::carry_on() {
    while (!thoughts_.empty() && !thoughts_.front().inquiry.wanted) {
        Thought& thought = thoughts_.front();
        thought.pursue(thought.inquiry);
        if (thought.inquiry.wanted)
            searcher_.start(*thought.inquiry.wanted, [this](const auto& finding) { on_found(finding); });
        else thoughts_.pop_front();
    }
    advise();
}

void Coach::on_found(const std::optional<Finding>& finding) {
    if (finding) {
        analyst_->learn(*finding, thoughts_.front().inquiry);
    } else {
        thoughts_.front().give_up();
        thoughts_.pop_front();
    }
    carry_on();
}

void Coach::on(const Question& question) {
    is_asked_ = question.sender.frontend != 0;
    const auto give_up = [this, question] { bus_.post(Answer{question, {}}); };
    // A solution's first jump may take a search. The others follow its line, at a pace that the eye can follow.
    const bool follows = question.topic == Question::Topic::next_of_solution;
    const auto suggest = [this, question, follows](const Verdict& verdict) {
        const Answer answer{question, Suggestion{verdict.line.front(), verdict.settled()}};
        if (follows) timers_.after(pace_, [this, answer] { bus_.post(answer); });
        else bus_.post(answer);
    };
    if (question.topic == Question::Topic::way_back)
        think(
            seconds_, reviewing(state_),
            [this, question](Mistake mistake) {
                bus_.post(Answer{question, mistake});
            },
            give_up);
    else think(follows ? 0 : seconds_, judging(state_), suggest, give_up);
    carry_on();
}

void Coach::on(const State& state) {
    const State before = std::exchange(state_, state);
    const bool new_turn = state.turn != before.turn;
    const bool is_switched = std::exchange(is_on_, will_be_on_) != will_be_on_;
    if (new_turn) start_turn(before.play);
    if (is_on_ && (new_turn || is_switched)) judge_position(std::min(a_moment, seconds_));
    if (new_turn && !start_ && !state.start_best) judge_start();
    if (new_turn && state.play.status() == Status::stuck)
        think(seconds_, reviewing(state_), [this](Mistake mistake) { mistake_ = mistake; });
    if (new_turn || is_switched || state.selected != before.selected) weigh_choices();
    carry_on();
}

void Coach::start_turn(const Play& before) {
    searcher_.cancel();
    thoughts_.clear();
    is_asked_ = false;
    verdict_.reset();
    mistake_.reset();
    if (before.variant == state_.play.variant && before.deal.start == state_.play.deal.start) return;
    analyst_.emplace(state_.play);
    start_.reset();
}

void Coach::judge_start() {
    // Nobody has asked for this, so it gets little time.
    const auto ask = [](const Analyst& analyst, Inquiry& inquiry) { return analyst.judge_start(inquiry); };
    think(std::min(2 * a_moment, seconds_), ask, [this](const Verdict& verdict) { start_ = verdict; });
}

void Coach::judge_position(double seconds) {
    think(seconds, judging(state_), [this, seconds](const Verdict& verdict) {
        if (!is_on_) return;
        verdict_ = verdict;
        const bool is_final = verdict.settled() || seconds >= seconds_;
        bus_.post(Outlook{state_.revision, verdict, is_final});
        if (!is_final) judge_position(seconds_);
    });
}

void Coach::weigh_choices() {
    marks_ = {};
    if (!is_on_ || state_.choices().empty()) return;
    const auto ask = [position = state_.play.game.position(), choices = state_.choices()](const Analyst& analyst,
                                                                                          Inquiry& inquiry) {
        return analyst.weigh(position, choices, inquiry);
    };
    think(std::min(2 * a_moment, seconds_), ask, [this, peg = state_.selected](const Advice& marks) {
        if (peg == state_.selected && is_on_) marks_ = marks;
    });
}

void Coach::advise() {
    const Play& play = state_.play;
    Advice advice = marks_;
    advice.thinking = !thoughts_.empty();
    advice.is_awaited = advice.thinking && (is_on_ || is_asked_);
    if (start_ && start_->at_least > 1)
        advice.remarks.push_back(start_->proven() ? best_possible(play, start_->best) : Phrase{"coach.start_lost"});
    if (is_on_ && verdict_ && play.status() == Status::playing) {
        const std::size_t best = state_.start_best.value_or(start_ ? start_->best : SIZE_MAX);
        advice.remarks.push_back(best > 1 && verdict_->best == best && verdict_->proven() ? Phrase{"coach.on_track"}
                                                                                          : prospects_of(*verdict_));
        advice.lost = verdict_->at_least > best;
    }
    if (mistake_ && mistake_->certain) {
        const std::string jump = play.board().name(play.game.played()[mistake_->jumps_kept]);
        advice.remarks.push_back({"coach.mistake", {{"number", mistake_->jumps_kept + 1}, {"jump", jump}}});
    }
    bus_.post(std::move(advice));
}

}  // namespace pegboard
