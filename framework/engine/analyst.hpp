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
    explicit Analyst(const State& state);

    [[nodiscard]] Verdict judge(const Pegs& pegs, Inquiry& inquiry) const;
    /// Waits to know whether the game can be won, and then only a little for the rest.
    [[nodiscard]] Verdict suggest(const Pegs& pegs, Inquiry& inquiry) const;
    /// Keeps to the line at par, for as long as `game` has.
    [[nodiscard]] Verdict demonstrate(const Game& game, Inquiry& inquiry) const;
    /// The jump that lost the fewest pegs or, `of_perfect` and where the start has one, the Perfect Win.
    [[nodiscard]] Mistake find_mistake(const Game& game, bool of_perfect, Inquiry& inquiry) const;
    /// None unless the start can be won, since only then are they why a game is lost.
    [[nodiscard]] Pegs stranded_in(const Pegs& pegs, Inquiry& inquiry) const;
    /// Sorts `choices` into the `keeps` and `loses` of the result.
    [[nodiscard]] Advice weigh(const Position& position, std::span<const Jump> choices, Inquiry& inquiry) const;

    /// Asks for what is still worth finding out about the start. Each search has all the time of `inquiry`.
    void study_start(Inquiry& inquiry) const;
    [[nodiscard]] const Study& study() const { return study_; }

    /// Takes in what `inquiry` wanted.
    void learn(const Finding& finding, Inquiry& inquiry);

private:
    struct Memory {
        Verdict verdict;
        /// How long it was searched without being settled. It is searched again only with much more time.
        std::optional<double> searched_in_vain{};
    };

    Verdict ask(const Pegs& pegs, Enough enough, Inquiry& inquiry) const;
    void ask_of_start(Errand::Kind kind, double seconds, Inquiry& inquiry) const;
    void remember(const Pegs& pegs, const Verdict& verdict);
    void take_shortest(const Finding& finding);

    VariantPtr variant_;
    Deal deal_;
    Study study_;
    /// Whether the start has had a search of its own, and one for its par.
    bool is_judged_ = false, is_shortened_ = false;
    std::unordered_map<Pegs, Memory> known_;
    std::unordered_map<Pegs, Pegs> stranded_;
    std::vector<solver::Pagoda> pagodas_;
};

}  // namespace pegboard
