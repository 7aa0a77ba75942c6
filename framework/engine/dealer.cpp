#include "engine/dealer.hpp"

namespace pegboard {

void Dealer::on(const DealWanted& wanted) {
    const auto numbers = challenge_numbers(wanted.game);
    Errand errand{Errand::Kind::random, wanted.variant->board, {wanted.in_play}, seconds_};
    errand.seed = numbers.empty() ? chance_() : numbers[1];
    if (!numbers.empty()) {
        errand.kind = Errand::Kind::challenge;
        errand.pegs = static_cast<std::size_t>(numbers[0]);
    }
    searcher_.start(std::move(errand), [this, wanted](const auto& finding) { deal_found(wanted, finding); });
}

void Dealer::deal_found(const DealWanted& wanted, const std::optional<Finding>& finding) {
    const Board& board = wanted.variant->board;
    const auto numbers = challenge_numbers(wanted.game);
    if (!finding) return bus_.post(Dealt{Problem({"rejected.no_memory"})});
    if (finding->pegs.none()) return bus_.post(Dealt{Problem({"rejected.no_challenge", {{"pegs", numbers[0]}}})});
    const Position start = start_with(board, finding->pegs);
    const Deal deal = numbers.empty() ? Deal{std::to_string(*start.goal.finish() + 1), start, {}, true}
                                      : Deal{challenge_id(numbers[0], numbers[1]), start, finding->verdict.line};
    bus_.post(Dealt{Play(wanted.variant, deal)});
    if (finding->verdict.best != 1) bus_.post(Notice{Problem({"coach.no_winnable_game"})});
}

void Dealer::on(const State& state) {
    if (std::exchange(turn_, state.turn) != state.turn) searcher_.cancel();
}

}  // namespace pegboard
