// The solver against a search too plain to be wrong.
#include <set>

#include "solver/count.hpp"
#include "solver/fewest_moves.hpp"
#include "solver/proofs/classes.hpp"
#include "solver/search/beam.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace pegboard;

namespace {

class Naive {
public:
    struct Facts {
        std::size_t best;
        std::uint64_t solutions, perfect;
    };

    Naive(const Board& board, const Position& start)
        : finish_(start.finish ? 1UL << *start.finish : 0), start_(start.pegs.to_ulong()) {
        for (const auto [from, over, to] : board.jumps()) jumps_.push_back({1UL << from, 1UL << over, 1UL << to});
        all = explore(start_);
    }

    [[nodiscard]] std::size_t positions() const { return known_.size(); }
    [[nodiscard]] std::size_t winning() const {
        return std::ranges::count_if(known_, [](const auto& each) { return each.second.perfect > 0; });
    }
    std::size_t fewest_moves() { return moves_from(start_, 0); }

    Facts explore(unsigned long pegs) {
        if (const auto known = known_.find(pegs); known != known_.end()) return known->second;
        Facts facts{static_cast<std::size_t>(std::popcount(pegs)), std::popcount(pegs) == 1 ? 1U : 0U,
                    pegs == finish_ ? 1U : 0U};
        for (const auto& [from, over, to] : jumps_) {
            if ((pegs & (from | over | to)) != (from | over)) continue;
            const Facts next = explore(pegs ^ from ^ over ^ to);
            facts = {std::min(facts.best, next.best), facts.solutions + next.solutions, facts.perfect + next.perfect};
        }
        return known_[pegs] = facts;
    }

    Facts all{};

private:
    std::size_t moves_from(unsigned long pegs, unsigned long last) {
        const Facts here = explore(pegs);
        if (here.best != all.best || (all.perfect > 0 && here.perfect == 0)) return 99;
        if (static_cast<std::size_t>(std::popcount(pegs)) == all.best) return 0;
        const auto [known, is_new] = moves_.try_emplace({pegs, last}, 99);
        for (const auto& [from, over, to] : jumps_)
            if (is_new && (pegs & (from | over | to)) == (from | over))
                known->second =
                    std::min(known->second, moves_from(pegs ^ from ^ over ^ to, to) + (from == last ? 0 : 1));
        return known->second;
    }

    unsigned long finish_;
    unsigned long start_;
    std::vector<std::array<unsigned long, 3>> jumps_;
    std::unordered_map<unsigned long, Facts> known_;
    std::map<std::pair<unsigned long, unsigned long>, std::size_t> moves_;
};

void require_agreement(const Board& board, Position position, const Verdict& verdict, const Naive& naive) {
    REQUIRE(verdict.settled());
    REQUIRE(verdict.best == naive.all.best);
    REQUIRE(verdict.perfect == (naive.all.perfect > 0 ? Known::yes : Known::no));
    for (const Jump jump : verdict.line) {
        REQUIRE((board.jump_between(jump.from, jump.to) == jump && is_legal(position.pegs, jump)));
        position = after(position, jump);
    }
    REQUIRE(position.pegs.count() == verdict.best);
    REQUIRE((status(board, position) == Status::perfect) == (verdict.perfect == Known::yes));
}

}  // namespace

TEST_CASE("Verdicts agree with a naive search on thousands of random boards") {
    const int seed = GENERATE(range(0, 3000));
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto [board, start] = random_position(random);
    require_agreement(board, start, solve(board, {start}, {.simd = seed % 2 == 0}), Naive(board, start));
}

TEST_CASE("Counts and shortest lines agree with a naive search") {
    const int seed = GENERATE(range(3000, 3600));
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto [board, start] = random_position(random);
    const Limits limits{.simd = seed % 2 == 0};
    Naive naive(board, start);
    const Counts all = count_all(board, start, limits);
    REQUIRE(all.positions == std::to_string(naive.positions()));
    REQUIRE(all.solutions == std::to_string(naive.all.solutions));
    REQUIRE(all.perfect_solutions == std::to_string(naive.all.perfect));
    const Counts winning = count_winning(board, start, limits);
    REQUIRE(winning.positions == std::to_string(naive.winning()));
    REQUIRE(winning.perfect_solutions == all.perfect_solutions);
    const Shortest shortest = solve_in_fewest_moves(board, start, limits);
    require_agreement(board, start, shortest.verdict, naive);
    REQUIRE(shortest.proven);
    REQUIRE(count_moves(shortest.verdict.line) == naive.fewest_moves());
}

TEST_CASE("Wider positions give the same answers") {
    // Holes that no jump touches push the real ones into the second word, or far beyond.
    const int padding = GENERATE(42, 150);
    std::mt19937 random(GENERATE(range(0, 100)));
    const auto [small, small_start] = random_position(random);
    std::vector<Point> holes;
    for (int i = 0; static_cast<int>(holes.size()) < padding; ++i)
        if (i % 26 % 3 != 2 && i / 26 % 3 != 2) holes.push_back({i % 26, i / 26});
    for (const Point point : small.points()) holes.push_back(point + Point{0, 20});
    const Board board(holes, small.directions());
    const Position start{small_start.pegs << padding,
                         small_start.finish ? std::optional(*small_start.finish + padding) : std::nullopt};
    const Naive naive(small, small_start);
    require_agreement(board, start, solve(board, {start}, {}), naive);
    REQUIRE(count_all(board, start, {}).positions == std::to_string(naive.positions()));
    REQUIRE(count_winning(board, start, {}).positions == std::to_string(naive.winning()));
}

TEST_CASE("The sieve never drops a position that can reach a goal") {
    using namespace solver;
    std::size_t dropped = 0;
    for (int seed = 0; seed < 150; ++seed) {
        std::mt19937 random(seed);
        const auto [board, start] = random_position(random);
        Naive naive(board, start);
        Budget budget({});
        const Space<Bits<1>> space(board, symmetries_keeping(board, start), budget);
        Sieve sieve(board, budget);
        sieve.aim(start.pegs,
                  Classes(board).members(start.pegs, naive.all.best, SIZE_MAX).value_or(std::vector<Pegs>{}));
        Space<Bits<1>>::Walker walker(space, {.sieve = &sieve});
        for (const auto& layer : search_beam(space, start.pegs, 30, Scatter<Bits<1>>(board, {}), nullptr).layers) {
            for (const Bits<1>& pegs : layer) {
                sieve.learn_from(pegs.pegs());
                std::set<Jump> kept;
                for (const JumpIndex jump : walker.jumps_from(pegs)) kept.insert(board.jumps()[jump]);
                for (const Jump jump : legal_jumps(board, pegs.pegs())) {
                    if (kept.contains(jump)) continue;
                    REQUIRE(naive.explore(after({pegs.pegs(), {}}, jump).pegs.to_ulong()).best > naive.all.best);
                    ++dropped;
                }
            }
        }
    }
    CHECK(dropped > 1000);
}
