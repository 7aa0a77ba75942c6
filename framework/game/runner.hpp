#pragma once

#include "game/messages.hpp"

namespace pegboard {

/// Runs each command, and owns it while it waits for a job, so that it gets exactly one answer.
class Runner {
public:
    enum class Wait { coach, deal, write };

    struct Answers {
        std::function<void(const Sender&)> with_state;
        std::function<void(const Sender&, const Problem&)> with_rejection;
    };

    Runner(GameBus& bus, Answers answers) : bus_(bus), answers_(std::move(answers)) {}

    /// Unless `step` throws a Problem or takes the sender, the answer is the state.
    void run(const Sender& sender, const Task& step);
    /// For a step that gives its own answer, or none.
    Sender take_sender() { return std::exchange(running_, std::nullopt).value_or(Sender{}); }

    /// The running command waits for a job, which is to pass its result to the function returned. `rest` is the
    /// command's next step, unless it is cancelled first.
    template <class Result>
    [[nodiscard]] std::function<void(const Result&)> wait_for(Wait wait, std::function<void(const Result&)> rest) {
        waiting_[++tickets_] = {wait, take_sender()};
        return [&bus = bus_, ticket = tickets_, rest = std::move(rest)](const Result& result) {
            bus.post(Finished{ticket, [rest, result] { rest(result); }});
        };
    }

    /// Rejects the commands that wait for this.
    void cancel(Wait wait);
    [[nodiscard]] bool is_waiting_for(Wait wait) const;

    void on(const Finished& finished);

private:
    struct Waiting {
        Wait wait = Wait::coach;
        Sender sender;
    };

    GameBus& bus_;
    Answers answers_;
    std::optional<Sender> running_;
    std::map<std::size_t, Waiting> waiting_;
    std::size_t tickets_ = 0;
};

}  // namespace pegboard
