#include "protocol/errand_json.hpp"

#include <nlohmann/json.hpp>

namespace pegboard {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Directions, lattice, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Jump, from, over, to)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Enough, kind, pegs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Verdict, line, best, at_least, why_no_fewer, perfect, why_not_perfect, shortage)

std::string text_of(const Errand& errand) {
    const auto& [kind, board, position, seconds, known, enough, pegs, seed] = errand;
    const auto finish = position.finish ? nlohmann::json(*position.finish) : nlohmann::json();
    return nlohmann::json::array({kind, board.points(), board.directions(), position.pegs.to_string(), finish, seconds,
                                  known, enough, pegs, seed})
        .dump();
}

Errand read_errand(const std::string& text) {
    const auto json = nlohmann::json::parse(text);
    const auto finish = json[4].is_null() ? std::nullopt : std::optional(json[4].get<Hole>());
    return {json[0],
            Board(json[1], json[2]),
            {Pegs(json[3].get<std::string>()), finish},
            json[5],
            json[6],
            json[7],
            json[8],
            json[9]};
}

std::string text_of(const Finding& finding) {
    return nlohmann::json::array({finding.pegs.to_string(), finding.verdict, finding.seconds}).dump();
}

Finding read_finding(const std::string& text) {
    const auto json = nlohmann::json::parse(text);
    return {Pegs(json[0].get<std::string>()), json[1], json[2]};
}

}  // namespace pegboard
