#include <fmt/core.h>

#include <iostream>

#include "catalog/packs.hpp"
#include "messages/wording.hpp"
#include "pegtool/search.hpp"
#include "protocol/event_json.hpp"
#include "solver/fewest_moves.hpp"
#include "solver/grade.hpp"

namespace pegboard {
namespace {

/// Works out the par and the difficulty where the pack's author has not given them.
Pack::Entry completed(Pack::Entry entry, const Search& search) {
    const Board& board = entry.variant->board;
    const Position& start = entry.puzzle.start;
    if (!entry.par) {
        const Shortest shortest = solve_in_fewest_moves(board, {start}, search.limited());
        const Line& line = shortest.verdict.line;
        if (is_at_goal(after(start, line))) entry.par = {start, count_moves(line), shortest.proven()};
    }
    if (entry.par && !entry.difficulty)
        if (const auto measured = grade(board, start, search.limited())) entry.difficulty = measured->difficulty;
    return entry;
}

std::string line_about(const Job& job, const Pack& pack, const Pack::Entry& entry) {
    const Board& board = entry.variant->board;
    const auto& [pegs, goal] = entry.puzzle.start;
    if (job.json)
        return text_of({{"pack", pack.id},
                        {"puzzle", entry.puzzle.id},
                        {"board", entry.variant->id},
                        {"pegs", names(board, holes_in(pegs))},
                        {"finish", names(board, holes_in(goal.holes))},
                        {"par", entry.par ? Json(entry.par->moves) : Json()},
                        {"par_proven", entry.par ? Json(entry.par->proven) : Json()},
                        {"difficulty", or_null(entry.difficulty)}});
    std::string line = fmt::format("{:<28} {:<17} {}", pack.deal_of(entry).id, entry.variant->id,
                                   job.say({"menu.pegs", {{"count", pegs.count()}}}));
    if (entry.par) line += ", " + job.say(name_of(*entry.par));
    if (entry.difficulty)
        line += ", " + job.say({"pack.difficulty", {{"bits", fmt::format("{:.1f}", *entry.difficulty)}}});
    return entry.par ? line : line + ", " + job.say({"pack.no_solution"});
}

}  // namespace

int puzzles(const Job& job) {
    Packs packs(job.program.folders);
    Warnings problems;
    std::vector<PackPtr> chosen = job.boards.empty() ? packs.all(problems) : std::vector<PackPtr>{};
    for (const std::string& name : job.boards) {
        if (name == daily_pack || is_daily(name))
            chosen.push_back(packs.puzzle(is_daily(name) ? name : daily_on(local_day())).pack);
        else chosen.push_back(Path(name).has_extension() ? packs.in(name) : packs.called(name));
    }
    Search search(job);
    for (const Problem& problem : problems) std::cerr << job.program.language->report(problem) << '\n';
    for (const PackPtr& pack : chosen) {
        for (const Problem& warning : pack->warnings) std::cerr << job.program.language->report(warning) << '\n';
        for (const Pack::Entry& entry : pack->entries) {
            const std::string line = line_about(job, *pack, completed(entry, search));
            search.out() << line << '\n';
        }
    }
    return problems.empty() ? done : bad_input;
}

int grade(const Job& job) {
    const Variant variant = job.open(job.boards.front());
    Search search(job);
    const auto measured = grade(variant.board, job.position(variant).start, search.limited());
    const auto field = [&](auto member) { return measured ? Json((*measured).*member) : Json(); };
    const Json json{
        {"difficulty", field(&Grade::difficulty)}, {"forced", field(&Grade::forced)}, {"fatal", field(&Grade::fatal)}};
    Phrase phrase{measured ? "pack.grade" : "pack.no_grade"};
    for (const auto& [name, value] : json.items()) phrase.blanks.emplace_back(name, text_of(value));
    search.out() << (job.json ? text_of(json) : job.say(phrase)) << '\n';
    return done;
}

}  // namespace pegboard
