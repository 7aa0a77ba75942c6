#include "content/pack.hpp"

#include <cmath>
#include <set>

#include "content/puzzle_entry.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

std::optional<Par> par_in(const Yaml& map, const Board& board, const Position& start) {
    const Yaml* moves = map.find("par");
    const Yaml* written = map.find("line");
    if (written == nullptr) return moves == nullptr ? std::nullopt : std::optional(Par{start, read_par(*moves)});
    const Line line = written->blame([&] { return moves_called(board, start, written->text()); });
    const std::size_t count = count_moves(line);
    if (!is_at_goal(after(start, line)) || (moves != nullptr && count != read_par(*moves)))
        written->refuse({"pack.line_does_not_add_up"});
    const auto says = [&](const char* key) {
        return map.find(key) != nullptr && map.at(key).choice({"false", "true"}) == 1;
    };
    return Par{start, count, says("proven"), line, says("method")};
}

VariantPtr board_of(const Yaml& map, const Yaml& root, const BoardSource& boards) {
    map.allow_only(split("name description board pegs layout finish clear par proven method line difficulty", " "));
    const Yaml* own = map.find("board");
    const Yaml& board = own == nullptr ? root.at("board") : *own;
    return board.blame([&] { return boards(board.text()); });
}

Pack::Entry read_entry(const Yaml& key, const Yaml& map, const VariantPtr& variant, const Legend& legend,
                       Warnings& warnings) {
    const Board& board = variant->board;
    Pack::Entry entry{read_puzzle(key, map, board, legend, warnings), variant};
    entry.par = par_in(map, board, entry.puzzle.start);
    if (const Yaml* difficulty = map.find("difficulty")) {
        entry.difficulty = to_number<double>(difficulty->text());
        if (!entry.difficulty || !std::isfinite(*entry.difficulty)) difficulty->refuse({"pack.bad_difficulty"});
    }
    if (const Yaml* clear = map.find("clear")) {
        entry.to_clear = read_holes(*clear, board);
        if ((entry.to_clear & ~entry.puzzle.start.pegs).any()) clear->refuse({"pack.nothing_to_clear"});
    }
    return entry;
}

}  // namespace

bool looks_like_a_pack(const Yaml& root) {
    return root.kind == Yaml::Kind::map && root.find("puzzles") != nullptr && root.find("layout") == nullptr &&
           root.find("directions") == nullptr;
}

Pack read_pack(const Yaml& root, std::string id, const BoardSource& boards) {
    if (!looks_like_a_pack(root) || root.at("puzzles").map().keys.empty()) root.refuse({"pack.not_a_pack"});
    root.allow_only({"name", "board", "legend", "puzzles"});
    Name name = read_name(root.find("name"), id);
    Pack pack{std::move(id), std::move(name)};
    const Legend legend = read_legend(root.find("legend"));
    const Yaml& puzzles = root.at("puzzles");
    std::set<std::string> ids;
    for (std::size_t i = 0; i < puzzles.keys.size(); ++i) {
        const Yaml& key = puzzles.keys[i];
        const Yaml& map = puzzles.items[i];
        if (!ids.insert(folded(key.scalar)).second) key.refuse({"yaml.repeated_key", {{"key", key.scalar}}});
        try {
            pack.entries.push_back(read_entry(key, map, board_of(map, root, boards), legend, pack.warnings));
        } catch (const Problem& problem) {
            pack.mistakes.push_back(problem);
        }
    }
    if (pack.entries.empty()) throw Problem(pack.mistakes.front());
    return pack;
}

}  // namespace pegboard
