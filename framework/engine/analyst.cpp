#include "engine/analyst.hpp"

#include <algorithm>

#include "solver/solve.hpp"

namespace pegboard {
namespace {

/// Whether `verdict` settles if `pegs` pegs or fewer can be left.
auto settles(std::size_t pegs) {
    return [pegs](const Verdict& verdict) { return verdict.best <= pegs || verdict.at_least > pegs; };
}

}  // namespace

Verdict Analyst::ask(const Pegs& pegs, const Limits& limits, const std::function<bool(const Verdict&)>& is_enough) {
    constexpr std::size_t most_remembered = 4000;
    Query query{{pegs, deal_.start.finish}, pegs == deal_.start.pegs ? deal_.solution : Line{}, is_enough};
    const auto start = Limits::Clock::now();
    if (const auto known = known_.find(pegs); known != known_.end()) {
        const auto& [earlier, searched_in_vain] = known->second;
        const bool is_hopeless = searched_in_vain && (limits.deadline - start) / 4 * 3 <= *searched_in_vain;
        if (is_hopeless || earlier.settled() || (is_enough && is_enough(earlier))) return earlier;
        query.known = earlier.line;
    }
    Verdict verdict = solve(variant_->board, query, limits);
    if (known_.size() > most_remembered) known_.clear();
    Memory& memory = known_[pegs];
    memory.verdict = verdict;
    if (verdict.shortage == Shortage::time) memory.searched_in_vain = Limits::Clock::now() - start;
    // All that is proven of a position holds further along its best line.
    Position position = query.position;
    for (Verdict rest = verdict; !rest.line.empty();) {
        position = after(position, rest.line.front());
        rest.line.erase(rest.line.begin());
        const auto [entry, is_new] = known_.try_emplace(position.pegs, Memory{rest});
        if (Verdict& old = entry->second.verdict; !is_new && !old.settled() && rest.best <= old.best) old = rest;
    }
    return verdict;
}

Verdict Analyst::judge(const Pegs& pegs, const Limits& limits) {
    if (!deal_.solution.empty() && known_.empty()) ask(deal_.start.pegs, limits, settles(1));
    return ask(pegs, limits, {});
}

Verdict Analyst::judge_start(const Limits& limits) {
    return ask(deal_.start.pegs, limits, [](const Verdict& verdict) { return verdict.proven(); });
}

Mistake Analyst::find_mistake(const Game& game, const Limits& limits) {
    const std::size_t best = judge_start(limits).best;
    Mistake mistake{game.played().size()};
    for (; mistake.jumps_kept > 0; --mistake.jumps_kept) {
        const Verdict verdict =
            ask(after(game.start(), game.played().first(mistake.jumps_kept)).pegs, limits, settles(best));
        if (verdict.best <= best) break;
        mistake.certain = verdict.at_least > best;
    }
    return mistake;
}

Advice Analyst::weigh(const Position& position, std::span<const Jump> choices, const Limits& limits) {
    const Verdict now = judge(position.pegs, limits);
    const bool perfect = now.perfect == Known::yes;
    Advice advice;
    for (const Jump jump : choices) {
        const Pegs pegs = after(position, jump).pegs;
        const Verdict next = perfect ? judge(pegs, limits) : ask(pegs, limits, settles(now.best));
        if (perfect ? next.perfect == Known::yes : now.proven() && next.best == now.best)
            advice.keeps.push_back(jump.to);
        if (perfect ? next.perfect == Known::no : next.at_least > now.best) advice.loses.push_back(jump.to);
    }
    return advice;
}

}  // namespace pegboard
