#include "engine/analyst.hpp"

namespace pegboard {
namespace {

Enough within_reach(std::size_t pegs) { return {Enough::Kind::within_reach, pegs}; }

}  // namespace

Verdict Analyst::ask(const Pegs& pegs, Enough enough, Inquiry& inquiry) const {
    Line line = pegs == deal_.start.pegs ? deal_.solution : Line{};
    if (const auto known = known_.find(pegs); known != known_.end()) {
        const auto& [earlier, searched_in_vain] = known->second;
        const bool is_hopeless = searched_in_vain && inquiry.seconds_left * 0.75 <= *searched_in_vain;
        if (is_hopeless || inquiry.searched.contains(pegs) || enough.is_in(earlier)) return earlier;
        line = earlier.line;
    }
    if (!inquiry.wanted)
        inquiry.wanted = {
            Errand::Kind::verdict, variant_->board, {pegs, deal_.start.finish}, inquiry.seconds_left, line, enough};
    return {};
}

void Analyst::learn(const Finding& finding, Inquiry& inquiry) {
    constexpr std::size_t most_remembered = 4000;
    if (known_.size() > most_remembered && inquiry.searched.empty()) known_.clear();
    inquiry.wanted.reset();
    inquiry.searched.insert(finding.pegs);
    inquiry.seconds_left = std::max(inquiry.seconds_left - finding.seconds, 0.0);
    Memory& memory = known_[finding.pegs];
    memory.verdict = finding.verdict;
    if (finding.verdict.shortage == Shortage::time) memory.searched_in_vain = finding.seconds;
    // All that is proven of a position holds further along its best line.
    Position position{finding.pegs, std::nullopt};
    for (Verdict rest = finding.verdict; !rest.line.empty();) {
        position = after(position, rest.line.front());
        rest.line.erase(rest.line.begin());
        const auto [entry, is_new] = known_.try_emplace(position.pegs, Memory{rest});
        if (Verdict& old = entry->second.verdict; !is_new && !old.settled() && rest.best <= old.best) old = rest;
    }
}

Verdict Analyst::judge(const Pegs& pegs, Inquiry& inquiry) const {
    if (!deal_.solution.empty() && known_.empty()) ask(deal_.start.pegs, within_reach(1), inquiry);
    return ask(pegs, {}, inquiry);
}

Verdict Analyst::judge_start(Inquiry& inquiry) const { return ask(deal_.start.pegs, {Enough::Kind::best}, inquiry); }

Mistake Analyst::find_mistake(const Game& game, Inquiry& inquiry) const {
    const std::size_t best = judge_start(inquiry).best;
    Mistake mistake{game.played().size()};
    for (; mistake.jumps_kept > 0; --mistake.jumps_kept) {
        const Pegs pegs = after(game.start(), game.played().first(mistake.jumps_kept)).pegs;
        const Verdict verdict = ask(pegs, within_reach(best), inquiry);
        if (verdict.best <= best) break;
        mistake.certain = verdict.at_least > best;
    }
    return mistake;
}

Advice Analyst::weigh(const Position& position, std::span<const Jump> choices, Inquiry& inquiry) const {
    const Verdict now = judge(position.pegs, inquiry);
    const bool perfect = now.perfect == Known::yes;
    Advice advice;
    for (const Jump jump : choices) {
        const Verdict next = ask(after(position, jump).pegs, perfect ? Enough{} : within_reach(now.best), inquiry);
        if (perfect ? next.perfect == Known::yes : now.proven() && next.best == now.best)
            advice.keeps.push_back(jump.to);
        if (perfect ? next.perfect == Known::no : next.at_least > now.best) advice.loses.push_back(jump.to);
    }
    return advice;
}

}  // namespace pegboard
