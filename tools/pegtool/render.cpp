#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <iostream>

#include "pegtool/job.hpp"
#include "rules/drawing.hpp"

namespace pegboard {
namespace {

std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : text)
        result += std::string_view("<>&\"'").find(c) == std::string_view::npos ? std::string(1, c)
                                                                               : fmt::format("&#{};", int{c});
    return result;
}

/// Flat and high in contrast, so that it prints in grey as well as it shows in colour. A hole is 40 units wide.
std::string svg_of(const Board& board, const Position& position, const std::string& title) {
    std::vector<Spot> places = spots(board);
    for (Spot& place : places) place = {place.x * 40 + 32, place.y * 40 + 32};
    std::string svg = fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"0 0 {0:.0f} "
        "{1:.0f}\" role=\"img\">\n<title>{2}</title>\n",
        std::ranges::max(places, {}, &Spot::x).x + 32, places.back().y + 32, escaped(title));

    std::string outline;
    const auto link = [&](Spot a, Spot b) { outline += fmt::format("M{:g} {:.1f}L{:g} {:.1f}", a.x, a.y, b.x, b.y); };
    for (const Spot place : places) link(place, place);
    for (const auto& [a, b] : touching_pairs(board)) link(places[a], places[b]);
    for (const auto& [colour, width] : {std::pair{"#8a6a45", 60}, {"#f1e2c6", 56}})
        svg +=
            fmt::format("<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" stroke-linecap=\"round\"/>\n",
                        outline, colour, width);

    for (Hole hole = 0; hole < board.size(); ++hole) {
        const auto circle = [&](const char* kind, int radius, const char* paint) {
            svg += fmt::format("<circle class=\"{}\" data-hole=\"{}\" cx=\"{:g}\" cy=\"{:.1f}\" r=\"{}\" {}/>\n", kind,
                               board.name(hole), places[hole].x, places[hole].y, radius, paint);
        };
        if (position.goal.holes[hole]) circle("finish", 18, R"(fill="none" stroke="#a33b25" stroke-width="2")");
        if (position.pegs[hole]) circle("peg", 14, R"(fill="#1d4552")");
        else circle("hole", 7, R"(fill="#fff" stroke="#8a6a45" stroke-width="2")");
    }
    return svg + "</svg>\n";
}

}  // namespace

int render(const Job& job) {
    const Variant variant = job.open(job.boards.front());
    const std::string svg =
        svg_of(variant.board, job.position(variant).start, variant.name.in(job.program.language->code()));
    if (job.file == "-") std::cout << svg;
    else if (std::ofstream out(job.file); !(out << svg << std::flush))
        throw CannotRun({"tool.cannot_write", {{"file", job.file}, {"cause", std::generic_category().message(errno)}}});
    return done;
}

}  // namespace pegboard
