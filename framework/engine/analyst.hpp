#pragma once

#include <unordered_map>

#include "messages/internal.hpp"

namespace pegboard {

/// Answers the coach's questions about one game. It remembers its lines, so a player who follows one is answered at
/// once and is never led to a worse result than was promised. For one thread at a time.
class Analyst {
public:
    explicit Analyst(const Play& play) : variant_(play.variant), deal_(play.deal) {}

    [[nodiscard]] Verdict judge(const Pegs& pegs, const Limits& limits);
    /// Stops as soon as the start is known to be winnable.
    [[nodiscard]] Verdict judge_start(const Limits& limits);

    [[nodiscard]] Mistake find_mistake(const Game& game, const Limits& limits);

    /// Sorts `choices` into the `keeps` and `loses` of the result.
    [[nodiscard]] Advice weigh(const Position& position, std::span<const Jump> choices, const Limits& limits);

private:
    struct Memory {
        Verdict verdict;
        /// How long it was searched without being settled. It is searched again only with much more time.
        std::optional<Limits::Clock::duration> searched_in_vain{};
    };

    Verdict ask(const Pegs& pegs, const Limits& limits, const std::function<bool(const Verdict&)>& is_enough);

    VariantPtr variant_;
    Deal deal_;
    std::unordered_map<Pegs, Memory> known_;
};

}  // namespace pegboard
