#include "coach/analysis.hpp"

#include <algorithm>
#include <utility>

namespace pegboard {
namespace {

Enough within_reach(std::size_t pegs) { return {Enough::Kind::within_reach, pegs}; }

}  // namespace

Analysis::Analysis(const Play& play, const StartFacts& facts)
    : variant_(play.variant), deal_(play.deal), start_(facts), is_shortened_(facts.par && !facts.par->line.empty()) {
    remember(deal_.start.pegs, facts.verdict);
}

Verdict Analysis::ask(const Pegs& pegs, Enough enough, Inquiry& inquiry) const {
    Verdict so_far;
    if (const auto known = known_.find(pegs); known != known_.end()) {
        const auto& [earlier, searched_in_vain] = known->second;
        const bool is_hopeless = searched_in_vain && inquiry.seconds_left * 0.75 <= *searched_in_vain;
        const bool is_enough = enough.seconds_more > 0 ? earlier.settled() : enough.is_in(earlier);
        if (is_hopeless || is_enough || inquiry.searched.contains(pegs)) return earlier;
        so_far = earlier;
    }
    if (!inquiry.wanted)
        inquiry.wanted = {SearchRequest::Kind::verdict,
                          variant_->board,
                          {pegs, deal_.start.goal},
                          inquiry.seconds_left,
                          so_far,
                          enough,
                          pagodas_};
    return {};
}

void Analysis::ask_of_start(SearchRequest::Kind kind, double seconds, Inquiry& inquiry) const {
    inquiry.wanted = {kind, variant_->board, deal_.start, seconds, start_.verdict};
}

void Analysis::learn(const SearchResult& result, Inquiry& inquiry) {
    constexpr std::size_t most_remembered = 4000;
    const SearchRequest request = *std::exchange(inquiry.wanted, std::nullopt);
    if (request.kind == SearchRequest::Kind::last_holes) {
        start_.last_holes = result.pegs;
        return;
    }
    if (request.kind == SearchRequest::Kind::stranded) {
        stranded_[request.position.pegs] = result.pegs;
        return;
    }
    if (known_.size() > most_remembered && inquiry.searched.empty()) known_.clear();
    remember(result.pegs, result.verdict);
    if (request.kind == SearchRequest::Kind::shortest) return take_shortest(result);
    pagodas_ = result.pagodas;
    inquiry.searched.insert(result.pegs);
    inquiry.seconds_left = std::max(inquiry.seconds_left - result.seconds, 0.0);
    if (result.verdict.shortage == Shortage::time) known_[result.pegs].searched_in_vain = result.seconds;
    is_judged_ = is_judged_ || (result.pegs == deal_.start.pegs && request.enough.kind == Enough::Kind::all);
}

void Analysis::remember(const Pegs& pegs, const Verdict& verdict) {
    known_[pegs].verdict = verdict;
    if (pegs == deal_.start.pegs && !start_.verdict.settled()) start_.verdict = verdict;
    // All that is proven of a position holds further along its best line.
    Position position{pegs};
    for (Verdict rest = verdict; !rest.line.empty();) {
        position = after(position, rest.line.front());
        rest.line.erase(rest.line.begin());
        const auto [entry, is_new] = known_.try_emplace(position.pegs, Memory{rest});
        if (Verdict& old = entry->second.verdict; !is_new && !old.settled() && rest.best <= old.best) old = rest;
    }
}

void Analysis::take_shortest(const SearchResult& result) {
    is_shortened_ = true;
    const Verdict& verdict = result.verdict;
    if (!verdict.settled() || verdict.line.empty() || verdict.misses_figure()) return;
    const Par found{deal_.start, count_moves(verdict.line), result.is_shortest, verdict.line};
    // An author's par stands, and is proven if the search agrees.
    const std::size_t moves = start_.par.value_or(found).moves;
    start_.par = {deal_.start, moves, found.proven && found.moves == moves, found.line};
}

void Analysis::study_start(Inquiry& inquiry) const {
    const Verdict& start = start_.verdict;
    const bool wants_par = !is<ClassicGame>(deal_.id) && number_of(deal_.id).empty();
    const bool misses_finish = deal_.start.goal.finish() && start.best == 1 && start.perfect == Known::no;
    if (!start.settled() && !is_judged_) ask(deal_.start.pegs, {}, inquiry);
    if (inquiry.wanted) return;
    if (misses_finish && !start_.last_holes)
        ask_of_start(SearchRequest::Kind::last_holes, inquiry.seconds_left, inquiry);
    else if (!is_shortened_ && start.settled() && wants_par)
        ask_of_start(SearchRequest::Kind::shortest, inquiry.seconds_left, inquiry);
}

Verdict Analysis::judge(const Pegs& pegs, Inquiry& inquiry) const { return ask(pegs, {}, inquiry); }

Verdict Analysis::suggest(const Pegs& pegs, Inquiry& inquiry) const {
    constexpr double a_little = 0.05;
    return ask(pegs, {Enough::Kind::within_reach, 1, inquiry.seconds_left * a_little}, inquiry);
}

Verdict Analysis::demonstrate(const Game& game, Inquiry& inquiry) const {
    constexpr double share_for_par = 0.3;
    const auto played = game.played();
    if (played.empty() && !is_shortened_)
        ask_of_start(SearchRequest::Kind::shortest, inquiry.seconds_left * share_for_par, inquiry);
    const Line line = start_.par ? start_.par->line : Line{};
    const auto [unplayed, rest] = std::ranges::mismatch(played, line);
    if (unplayed == played.end() && rest != line.end()) return {Line(rest, line.end())};
    return judge(game.position().pegs, inquiry);
}

Mistake Analysis::find_mistake(const Game& game, bool of_perfect, Inquiry& inquiry) const {
    const Verdict start = ask(deal_.start.pegs, {of_perfect ? Enough::Kind::all : Enough::Kind::best}, inquiry);
    Mistake mistake{game.played().size()};
    mistake.is_of_perfect = of_perfect && start.perfect == Known::yes && !start.of_figure;
    if (start.misses_figure()) return mistake;
    for (; !inquiry.wanted; --mistake.jumps_kept) {
        const Pegs pegs = after(game.start(), game.played().first(mistake.jumps_kept)).pegs;
        const Verdict verdict =
            mistake.jumps_kept == 0
                ? start
                : ask(pegs, mistake.is_of_perfect ? Enough{Enough::Kind::perfect} : within_reach(start.best), inquiry);
        const Known is_kept = mistake.is_of_perfect ? verdict.perfect : verdict.can_leave(start.best);
        if (is_kept == Known::yes && !verdict.line.empty()) mistake.instead = verdict.line.front();
        if (is_kept == Known::yes || mistake.jumps_kept == 0) break;
        mistake.certain = is_kept == Known::no;
    }
    mistake.certain = mistake.certain && mistake.instead;
    if (!mistake.certain || inquiry.wanted) return mistake;
    // It may have lost more than the Perfect Win.
    const Pegs lost = after(game.start(), game.played().first(mistake.jumps_kept + 1)).pegs;
    if (ask(lost, within_reach(start.best), inquiry).can_leave(start.best) == Known::no) mistake.is_of_perfect = false;
    if (!inquiry.wanted) mistake.stranded = stranded_in(lost, inquiry);
    return mistake;
}

Pegs Analysis::stranded_in(const Pegs& pegs, Inquiry& inquiry) const {
    const Position position{pegs, deal_.start.goal};
    if (start_.verdict.winnable() != Known::yes || legal_jumps(variant_->board, position).empty()) return {};
    if (const auto known = stranded_.find(pegs); known != stranded_.end()) return known->second;
    inquiry.wanted = {SearchRequest::Kind::stranded, variant_->board, position};
    return {};
}

Targets Analysis::weigh(const Position& position, std::span<const Jump> choices, Inquiry& inquiry) const {
    const Verdict now = judge(position.pegs, inquiry);
    const bool perfect = now.perfect == Known::yes;
    Targets targets;
    if (now.of_figure && !perfect) return targets;
    for (const Jump jump : choices) {
        const Verdict next = ask(after(position, jump).pegs, perfect ? Enough{} : within_reach(now.best), inquiry);
        const Known is_kept = perfect ? next.perfect : next.can_leave(now.best);
        if (is_kept == Known::yes && now.proven()) targets.keeps.set(jump.to);
        if (is_kept == Known::no) targets.loses.set(jump.to);
    }
    return targets;
}

}  // namespace pegboard
