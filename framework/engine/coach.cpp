#include "engine/coach.hpp"

#include <algorithm>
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

auto reviewing(const State& state, bool of_perfect) {
    return [game = state.play.game, of_perfect](const Analyst& analyst, Inquiry& inquiry) {
        return analyst.find_mistake(game, of_perfect, inquiry);
    };
}

Suggestion first_of(const Verdict& verdict) { return {verdict.line.front(), verdict.settled(), verdict.winnable()}; }

}  // namespace

Coach::Coach(GameBus& bus, Searcher& searcher, Timers& timers, const Settings& settings)
    : bus_(bus),
      searcher_(searcher),
      timers_(timers),
      seconds_(settings.number("solver.coach-seconds")),
      pace_(static_cast<long>(settings.number("solution-pace"))) {}

template <class Ask, class Use>
Coach::Thought Coach::thought_of(double seconds, Ask ask, Use use) {
    return {{seconds}, [this, ask, use](Inquiry& inquiry) {
                if (const auto answer = ask(*analyst_, inquiry); !inquiry.wanted) use(answer);
            }};
}

void Coach::think(Thought thought) {
    const auto place = std::ranges::find(thoughts_, true, &Thought::is_idle);
    if (place == thoughts_.begin() && place != thoughts_.end()) {
        searcher_.cancel();
        place->inquiry.wanted.reset();
    }
    thoughts_.insert(place, std::move(thought));
}

void Coach::muse(Thought thought) { thoughts_.emplace_back(std::move(thought)).is_idle = true; }

void Coach::carry_on() {
    while (!thoughts_.empty() && !thoughts_.front().inquiry.wanted) {
        Thought thought = std::move(thoughts_.front());
        thoughts_.pop_front();
        thought.pursue(thought.inquiry);
        if (!thought.inquiry.wanted) continue;
        searcher_.start(*thought.inquiry.wanted, [this](const auto& finding) { on_found(finding); });
        thoughts_.push_front(std::move(thought));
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
    const auto go_back = [this, question](Mistake mistake) { bus_.post(Answer{question, mistake}); };
    const bool to_perfect = question.topic == Question::Topic::way_back_to_perfect;
    if (to_perfect || question.topic == Question::Topic::way_back)
        answer(question, thought_of(seconds_, reviewing(state_, to_perfect), go_back));
    else if (question.topic == Question::Topic::hint) hint(question);
    else demonstrate(question);
    carry_on();
}

void Coach::answer(const Question& question, Thought thought) {
    thought.give_up = [this, question] { bus_.post(Answer{question, {}}); };
    think(std::move(thought));
}

void Coach::hint(const Question& question) {
    const auto ask = [pegs = state_.play.game.position().pegs](const Analyst& analyst, Inquiry& inquiry) {
        return analyst.suggest(pegs, inquiry);
    };
    answer(question, thought_of(seconds_, ask, [this, question](const Verdict& verdict) {
               bus_.post(Answer{question, first_of(verdict)});
               conclude(verdict);
               if (!verdict.settled())
                   muse(thought_of(seconds_, judging(state_), [](const Verdict& /*for the next hint*/) {}));
           }));
}

void Coach::demonstrate(const Question& question) {
    // A solution's first jump may take a search. The others follow its line, at a pace that the eye can follow.
    const bool follows = question.topic == Question::Topic::next_of_solution;
    const auto ask = [game = state_.play.game](const Analyst& analyst, Inquiry& inquiry) {
        return analyst.demonstrate(game, inquiry);
    };
    answer(question, thought_of(follows ? 0 : seconds_, ask, [this, question, follows](const Verdict& verdict) {
               const Answer next{question, first_of(verdict)};
               if (verdict.best > 0) conclude(verdict);  // the line at par comes with none
               if (follows) timers_.after(pace_, [this, next] { bus_.post(next); });
               else bus_.post(next);
           }));
}

void Coach::on(const State& state) {
    const State before = std::exchange(state_, state);
    const bool new_turn = state.turn != before.turn;
    const bool is_switched = std::exchange(is_on_, will_be_on_) != will_be_on_;
    if (new_turn) start_turn(before.play);
    if (is_on_ && (new_turn || is_switched)) think(judging_position(std::min(a_moment, seconds_)));
    if (new_turn) study_start();
    if (new_turn && state.play.status() == Status::stuck)
        think(thought_of(seconds_, reviewing(state_, false), [this](Mistake mistake) { mistake_ = mistake; }));
    if (new_turn || is_switched || state.selected != before.selected) weigh_choices();
    carry_on();
}

void Coach::start_turn(const Play& before) {
    searcher_.cancel();
    thoughts_.clear();
    verdict_.reset();
    stranded_.reset();
    if (!state_.play.has_line_of(before)) mistake_.reset();
    if (before.variant != state_.play.variant || before.deal.start != state_.play.deal.start ||
        before.deal.id != state_.play.deal.id)
        analyst_.emplace(state_);
}

void Coach::study_start() {
    // Nobody has asked for this, so it gets little time.
    muse({{std::min(2 * a_moment, seconds_)}, [this](Inquiry& inquiry) { analyst_->study_start(inquiry); }});
}

Coach::Thought Coach::judging_position(double seconds) {
    return thought_of(seconds, judging(state_), [this, seconds](const Verdict& verdict) {
        if (!is_on_) return;
        conclude(verdict);
        const bool is_final = verdict.settled() || seconds >= seconds_;
        bus_.post(Outlook{state_.revision, verdict, is_final});
        if (!is_final) muse(judging_position(seconds_));
    });
}

void Coach::conclude(const Verdict& verdict) {
    verdict_ = verdict;
    if (verdict.winnable() != Known::no) return;
    const auto ask = [pegs = state_.play.game.position().pegs](const Analyst& analyst, Inquiry& inquiry) {
        return analyst.stranded_in(pegs, inquiry);
    };
    think(thought_of(0, ask, [this](const Pegs& pegs) { stranded_ = pegs; }));
}

void Coach::weigh_choices() {
    marks_ = {};
    if (!is_on_ || state_.choices().empty()) return;
    const auto ask = [position = state_.play.game.position(), choices = state_.choices()](const Analyst& analyst,
                                                                                          Inquiry& inquiry) {
        return analyst.weigh(position, choices, inquiry);
    };
    think(thought_of(std::min(2 * a_moment, seconds_), ask, [this, peg = state_.selected](const Advice& marks) {
        if (peg == state_.selected && is_on_) marks_ = marks;
    }));
}

Known Coach::prospect_by(const Verdict& verdict) const {
    const Verdict& start = analyst_->study().verdict;
    return start.can_leave(start.best) == Known::yes ? verdict.can_leave(start.best) : Known::unknown;
}

void Coach::advise() {
    const Play& play = state_.play;
    Advice advice = marks_;
    advice.thinking = !thoughts_.empty();
    advice.is_awaited = advice.thinking && !thoughts_.front().is_idle;
    advice.start = analyst_->study();
    advice.mistake = mistake_;
    if (verdict_ && play.status() == Status::playing) {
        const Verdict& start = advice.start.verdict;
        const Known prospect = prospect_by(*verdict_);
        advice.lost = prospect == Known::no;
        const bool is_on_track = prospect == Known::yes && start.proven() && start.winnable() == Known::no;
        // A loss is told to whoever has asked for help. What is still being searched is not called unknown.
        const bool is_pending = advice.thinking && verdict_->winnable() == Known::unknown;
        advice.is_awaited = advice.is_awaited || (is_on_ && is_pending);
        if (advice.lost) advice.stranded = stranded_;
        if ((is_on_ && !is_pending) || advice.lost)
            advice.remarks.push_back(is_on_track ? Phrase{"coach.on_track"} : prospects_of(*verdict_));
    }
    bus_.post(std::move(advice));
}

}  // namespace pegboard
