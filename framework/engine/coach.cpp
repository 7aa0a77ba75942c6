#include "engine/coach.hpp"

#include <utility>

#include "messages/wording.hpp"

namespace pegboard {
namespace {

/// How long the player is kept waiting for a first opinion.
constexpr double a_moment = 0.5;

auto judging(const State& state) {
    return [pegs = state.play.game.position().pegs](Analyst& analyst, const Limits& limits) {
        return analyst.judge(pegs, limits);
    };
}

auto reviewing(const State& state) {
    return
        [game = state.play.game](Analyst& analyst, const Limits& limits) { return analyst.find_mistake(game, limits); };
}

}  // namespace

Coach::Coach(GameBus& bus, const Platform& platform, const Settings& settings, Limits limits)
    : bus_(bus),
      platform_(platform),
      limits_(std::move(limits)),
      seconds_(settings.number("solver.coach-seconds")),
      pace_(static_cast<long>(settings.number("solution-pace"))) {}

template <class Thought, class Use>
void Coach::think(double seconds, Thought thought, Use use) {
    ++unfinished_thoughts_;
    limits_.stop = thoughts_.get_token();
    const auto job = [seconds, thought, analyst = analyst_, limits = limits_] {
        return limits.stop.stop_requested() ? std::nullopt : std::optional(thought(*analyst, limits.within(seconds)));
    };
    platform_.thinking.run(job, [this, use, stop = limits_.stop](const auto& result) {
        if (stop.stop_requested()) return;
        --unfinished_thoughts_;
        use(result.value_or(std::nullopt));
        advise();
    });
}

void Coach::on(const Question& question) {
    is_asked_ = question.sender.frontend != 0;
    if (question.topic == Question::Topic::way_back) {
        think(seconds_, reviewing(state_), [this, question](const std::optional<Mistake>& mistake) {
            bus_.post(mistake ? Answer{question, *mistake} : Answer{question, {}});
        });
    } else {
        // A solution's first jump may take a search. The others follow its line, at a pace that the eye can follow.
        const bool follows = question.topic == Question::Topic::next_of_solution;
        think(follows ? 0 : seconds_, judging(state_),
              [this, question, follows](const std::optional<Verdict>& verdict) {
                  Answer answer{question, {}};
                  if (verdict) answer.found = Suggestion{verdict->line.front(), verdict->settled()};
                  if (follows) platform_.timers.after(pace_, [this, answer] { bus_.post(answer); });
                  else bus_.post(answer);
              });
    }
    advise();
}

void Coach::on(const State& state) {
    const State before = std::exchange(state_, state);
    const bool new_turn = state.turn != before.turn;
    const bool is_switched = std::exchange(is_on_, will_be_on_) != will_be_on_;
    if (new_turn) start_turn(before.play);
    if (is_on_ && (new_turn || is_switched)) judge_position(std::min(a_moment, seconds_));
    if (new_turn && !start_ && !state.start_best) judge_start();
    if (new_turn && state.play.status() == Status::stuck)
        think(seconds_, reviewing(state_), [this](const std::optional<Mistake>& mistake) { mistake_ = mistake; });
    if (new_turn || is_switched || state.selected != before.selected) weigh_choices();
    advise();
}

void Coach::start_turn(const Play& before) {
    std::exchange(thoughts_, {}).request_stop();
    unfinished_thoughts_ = 0;
    is_asked_ = false;
    verdict_.reset();
    mistake_.reset();
    if (before.variant == state_.play.variant && before.deal.start == state_.play.deal.start) return;
    analyst_ = std::make_shared<Analyst>(state_.play);
    start_.reset();
}

void Coach::judge_start() {
    // Nobody has asked for this, so it gets little time.
    const auto thought = [](Analyst& analyst, const Limits& limits) { return analyst.judge_start(limits); };
    think(std::min(2 * a_moment, seconds_), thought,
          [this](const std::optional<Verdict>& verdict) { start_ = verdict; });
}

void Coach::judge_position(double seconds) {
    think(seconds, judging(state_), [this, seconds](const std::optional<Verdict>& verdict) {
        if (!is_on_ || !verdict) return;
        verdict_ = verdict;
        const bool is_final = verdict->settled() || seconds >= seconds_;
        bus_.post(Outlook{state_.revision, *verdict, is_final});
        if (!is_final) judge_position(seconds_);
    });
}

void Coach::weigh_choices() {
    marks_ = {};
    if (!is_on_ || state_.choices().empty()) return;
    const auto thought = [position = state_.play.game.position(), choices = state_.choices()](Analyst& analyst,
                                                                                              const Limits& limits) {
        return analyst.weigh(position, choices, limits);
    };
    think(std::min(2 * a_moment, seconds_), thought, [this, peg = state_.selected](const std::optional<Advice>& marks) {
        if (marks && peg == state_.selected && is_on_) marks_ = *marks;
    });
}

void Coach::advise() {
    const Play& play = state_.play;
    Advice advice = marks_;
    advice.thinking = unfinished_thoughts_ > 0;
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
