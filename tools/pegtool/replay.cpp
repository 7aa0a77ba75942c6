#include <algorithm>
#include <iostream>

#include "messages/wording.hpp"
#include "notation/solution.hpp"
#include "pegtool/job.hpp"
#include "protocol/event_json.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

std::optional<Notation> notation_called(const std::optional<std::string>& name) {
    if (!name) return std::nullopt;
    const std::vector<std::string> known(notation_names.begin(), notation_names.end());
    const auto found = std::ranges::find(known, *name);
    if (found == known.end())
        throw Problem(with_choices({"rejected.bad_value", {{"key", "--notation"}, {"value", *name}}}, *name, known));
    return static_cast<Notation>(found - known.begin());
}

}  // namespace

int replay(const Job& job) {
    const Variant variant = job.open(job.boards.front());
    const Board& board = variant.board;
    const Position start = job.position(variant).start;
    const Source source = job.file == "-" ? Source("-", Disk::read_standard_input(max_file_size))
                                          : Source::read(job.program.disk, job.file);
    const auto [line, notation, skipped_lines] = read_solution(source, board, start, notation_called(job.notation));
    const Position end = after(start, line);
    const std::string notation_name = notation_names.at(static_cast<std::size_t>(notation));

    if (job.json) {
        std::cout << text_of({{"pegs", names(board, holes_in(end.pegs))},
                              {"status", name(status(board, end))},
                              {"jumps", names(board, line)},
                              {"moves", count_moves(line)},
                              {"notation", notation_name},
                              {"skipped_lines", skipped_lines}})
                  << '\n';
        return done;
    }
    std::cout << job.say({"solution.notation." + notation_name}) << '\n';
    std::vector<std::string> skipped(skipped_lines.size());
    std::ranges::transform(skipped_lines, skipped.begin(), [](std::size_t number) { return std::to_string(number); });
    if (!skipped.empty())
        std::cout << job.say({"tool.skipped", {{"count", skipped.size()}, {"list", joined(skipped)}}}) << '\n';
    const auto counted = [&](const char* key, std::size_t count) { return job.say({key, {{"count", count}}}); };
    std::cout << '\n'
              << drawn(board, end.pegs) << '\n'
              << job.say(ending_of(status(board, end)).value_or(Phrase{"ending.playing"})) << ": "
              << counted("menu.pegs", end.pegs.count()) << ", " << counted("tool.jumps", line.size()) << ", "
              << counted("menu.moves", count_moves(line)) << '\n';
    return done;
}

}  // namespace pegboard
