// A pack as a page of HTML, to print on A4 or to save as a PDF.
#include <fmt/core.h>

#include "coach/wording.hpp"
#include "pegtool/packs.hpp"
#include "pegtool/svg.hpp"

namespace pegboard {
namespace {

constexpr auto style = R"(
@page { size: A4; margin: 14mm; }
body { max-width: 182mm; margin: auto; font: 10pt/1.3 "Noto Sans", sans-serif; color: #000; background: #fff; widows: 1; orphans: 1; }
h1, h2 { margin: 0; font-size: 17pt; }
h2 { break-before: page; }
figure { display: inline-block; vertical-align: top; width: 56mm; margin: 0 2mm 2mm; break-inside: avoid; text-align: center; font-size: 9pt; overflow-wrap: anywhere; }
svg { display: block; width: 100%; height: 52mm; }
li { margin-bottom: 1.5mm; break-inside: avoid; }
)";

}  // namespace

int worksheet(const Job& job) {
    const PackPtr pack = open_pack(job, job.boards.front());
    const std::string& language = job.program.language->code();
    const auto say = [&](const Phrase& phrase) { return escaped(job.say(phrase)); };
    std::string figures;
    std::string answers;
    Search search(job);
    for (std::size_t number = 0; const Pack::Entry& entry : pack->entries) {
        const auto& [id, name, start, description] = entry.puzzle;
        const Board& board = entry.variant->board;
        const auto par = par_and_line(entry, search);
        const std::string place = std::to_string(++number);
        const std::string heading = place + '.' + (name.in(language) == place ? "" : ' ' + name.in(language));
        figures += fmt::format("<figure>{}<figcaption><b>{}</b> {}<br>{}</figcaption></figure>",
                               svg_of(board, start, heading, {true, true, entry.to_clear}), escaped(heading),
                               par ? '(' + say(name_of(*par)) + ')' : "",
                               description ? escaped(description->in(language)) : "");
        answers += "<li>" + (par ? written_as_moves(board, par->line) : say({"pack.no_solution"})) + "</li>\n";
    }
    search.out();
    job.write(fmt::format(
        "<!doctype html>\n<html lang=\"{0}\">\n<meta charset=\"utf-8\">\n<title>{1}</title>\n<style>{2}</style>\n"
        "<h1>{1}</h1>\n<p>{3}</p>\n{4}\n<h2>{5}</h2>\n<p>{6}</p>\n<ol>\n{7}</ol>\n</html>\n",
        escaped(language), escaped(pack->name.in(language)), style, say({"pack.rules"}), figures, say({"pack.answers"}),
        say({"pack.how_to_read"}), answers));
    return done;
}

}  // namespace pegboard
