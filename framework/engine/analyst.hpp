#pragma once

#include <unordered_map>
#include <unordered_set>

#include "messages/internal.hpp"
#include "solver/errand.hpp"

namespace pegboard {

/// The searching that one question may take.
struct Inquiry {
    double seconds_left = 0;
    std::unordered_set<Pegs> searched{};
    /// What must be searched before the question is asked again. While there is one, the answer means nothing.
    std::optional<Errand> wanted{};
};

/// Answers the coach's questions about one game from what it has learnt, or says what to search next. It remembers its
/// lines, so a player who follows one is answered at once and is never led to a worse result than was promised.
class Analyst {
public:
    explicit Analyst(const Play& play) : variant_(play.variant), deal_(play.deal) {}

    [[nodiscard]] Verdict judge(const Pegs& pegs, Inquiry& inquiry) const;
    /// Stops as soon as the start's best is known.
    [[nodiscard]] Verdict judge_start(Inquiry& inquiry) const;
    [[nodiscard]] Mistake find_mistake(const Game& game, Inquiry& inquiry) const;
    /// Sorts `choices` into the `keeps` and `loses` of the result.
    [[nodiscard]] Advice weigh(const Position& position, std::span<const Jump> choices, Inquiry& inquiry) const;

    /// Takes in what `inquiry` wanted.
    void learn(const Finding& finding, Inquiry& inquiry);

private:
    struct Memory {
        Verdict verdict;
        /// How long it was searched without being settled. It is searched again only with much more time.
        std::optional<double> searched_in_vain{};
    };

    Verdict ask(const Pegs& pegs, Enough enough, Inquiry& inquiry) const;

    VariantPtr variant_;
    Deal deal_;
    std::unordered_map<Pegs, Memory> known_;
};

}  // namespace pegboard
