// Takes the holes in the order written, and lets the position tell what each is: one with a peg starts a move or is
// jumped, and an empty one is landed on. That is tried in each notation.
#include "content/solution.hpp"

#include <algorithm>

#include "content/games.hpp"
#include "content/terms.hpp"
#include "rules/drawing.hpp"
#include "rules/symmetry.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

std::string name_of(Notation notation) { return notation_names.at(static_cast<std::size_t>(notation)); }

/// A term, or a pair of numbers, and the hole that it means if there is one.
struct Mention : Term {
    std::optional<Hole> hole;
};

std::optional<Hole> hole_in(Notation notation, int number, int second, const Board& board) {
    const int base =
        notation == Notation::from_one || notation == Notation::x_y_from_one || notation == Notation::y_x_from_one ? 1
                                                                                                                   : 0;
    if (notation >= Notation::y_x_from_one) return board.hole_at({second - base, number - base});
    if (notation >= Notation::x_y_from_one) return board.hole_at({number - base, second - base});
    if (notation == Notation::column_row) return board.hole_at({number / 10 - 1, number % 10 - 1});
    if (notation != Notation::grid)
        return static_cast<Hole>(number - base) < board.size() ? std::optional<Hole>(number - base) : std::nullopt;
    const int width = std::ranges::max(board.points(), {}, &Point::x).x + 1;
    return board.hole_at({number % width, number / width});
}

/// Leaves out the numbers that count lines or belong to a remark.
std::vector<Mention> mentions_in(const Passage& passage, Notation notation, bool takes_directions, const Board& board) {
    std::vector<Term> terms;
    for (const Term& term : passage.terms)
        if (takes_directions || !term.heading) terms.push_back(term);
        else if (!terms.empty()) terms.back().after = {.has_prose = true};
    const bool has_names = std::ranges::any_of(terms, &Term::is_name);
    const bool has_links = has_names || std::ranges::any_of(terms, [](const Term& term) { return term.after.links(); });
    std::erase_if(terms, [&](const Term& term) {
        const bool ends_a_jump =
            (term.before.links() || (!has_links && !term.before.has_prose && !term.is_in_brackets)) &&
            term.column != passage.terms[0].column;
        const bool may_end_a_pair =
            notation >= Notation::x_y_from_one && term.before.marks.find_first_of(";)]") == std::string::npos;
        const bool is_counted_thing = term.after.has_prose && !term.after.links() && !ends_a_jump && !may_end_a_pair;
        return term.is_number() &&
               (is_counted_thing || (notation == Notation::names && has_names && (!ends_a_jump || term.after.links())));
    });
    const bool takes_pairs = notation >= Notation::x_y_from_one;
    const bool starts_apart =
        terms.size() > 2 && !terms[1].before.links() && terms[2].before.is_arrow && !terms[1].heading;
    const bool is_numbered = takes_pairs ? std::ranges::count_if(terms, &Term::is_number) % 2 == 1 : starts_apart;
    std::vector<Mention> mentions;
    for (std::size_t i = is_numbered && terms[0].is_number() ? 1 : 0; i < terms.size(); ++i) {
        Mention& mention = mentions.emplace_back(Mention{terms[i], {}});
        if (notation == Notation::names || !mention.is_number()) {
            if (notation == Notation::names) mention.hole = board.hole_named(mention.text);
        } else if (!takes_pairs) {
            mention.hole = hole_in(notation, std::stoi(mention.text), 0, board);
        } else if (++i < terms.size() && terms[i].is_number()) {
            mention.hole = hole_in(notation, std::stoi(mention.text), std::stoi(terms[i].text), board);
            mention.text += ',' + terms[i].text;
            mention.after = terms[i].after;
        }
    }
    return mentions;
}

/// As a program prints it between jumps.
bool is_row_of_a_board(const Passage& passage) {
    const auto is_cell = [](const Term& term) {
        return term.text.size() == 1 && term.text[0] <= '2' && term.before.marks.find('>') == std::string::npos;
    };
    return passage.terms.size() > 2 && std::ranges::all_of(passage.terms, is_cell);
}

class Reading {
public:
    /// With `is_wary`, a sentence before the first jump is a title even if it has one jump in it, the "left" of
    /// "30 left" is just a word, and a line of 0, 1 and 2 is a picture.
    Reading(const Source& source, const Board& board, const Position& start, Notation notation, bool is_wary)
        : solution{{}, notation}, source_(&source), board_(&board), position_(start), is_wary_(is_wary) {}

    void read(const std::vector<Passage>& passages) {
        for (const Passage& passage : passages) {
            const auto mentions = mentions_in(passage, solution.notation, !is_wary_, *board_);
            for (std::size_t i = 0; i < mentions.size(); ++i) plausible += starts_a_jump(mentions, i) ? 1 : 0;
            if (passage.hides_jump) note(passage, solution.lines_with_remarks);
            if ((passage.has_prose && is_prose(mentions)) || (is_wary_ && is_row_of_a_board(passage)))
                note(passage, solution.skipped_lines);
            else if (!mistake) attempt([&] { play(mentions); });
        }
        if (!mistake) attempt([&] { end_move(); });
    }

    Solution solution;
    std::optional<Problem> mistake;
    /// How many written jumps are jumps of this board, legal or not. It shows the notation even past a mistake.
    std::size_t plausible = 0;

private:
    static void note(const Passage& passage, std::vector<std::size_t>& lines) {
        if (lines.empty() || lines.back() != passage.line + 1) lines.push_back(passage.line + 1);
    }

    void attempt(const auto& step) {
        try {
            step();
        } catch (const Problem& problem) {
            mistake = problem;
        }
    }

    [[nodiscard]] std::optional<Jump> jump_over(std::optional<Hole> from, std::optional<Hole> over) const {
        if (!from || !over) return std::nullopt;
        const auto& points = board_->points();
        const auto to = board_->hole_at(points[*over] + points[*over] - points[*from]);
        return to ? board_->jump_between(*from, *to) : std::nullopt;
    }

    [[nodiscard]] bool starts_a_jump(const std::vector<Mention>& mentions, std::size_t i) const {
        if (i + 1 >= mentions.size() || !mentions[i].hole) return false;
        const auto joins = [&](std::size_t j) {
            return j < mentions.size() && mentions[j].hole &&
                   board_->jump_between(*mentions[i].hole, *mentions[j].hole);
        };
        const bool passes =
            jump_over(mentions[i].hole, mentions[i + 1].hole) && (mentions[i + 1].before.is_over || joins(i + 2));
        return joins(i + 1) || passes || (mentions[i + 1].heading && !mentions[i + 1].after.has_prose);
    }

    /// Titles have things that look like moves: "6x6", "d4 to d4", "3-3-2-2".
    [[nodiscard]] bool is_prose(const std::vector<Mention>& mentions) const {
        if (mentions.empty()) return true;
        const Mention& first = mentions[0];
        const auto is_joined = [](const Mention& each) {
            return each.before.marks.ends_with('-') || each.after.is_arrow || each.after.is_over;
        };
        if (!solution.line.empty() || start_)
            return !starts_a_jump(mentions, 0) && std::ranges::none_of(mentions, is_joined);
        if (!starts_a_jump(mentions, 0))
            return is_wary_ || !first.is_name() || first.before.has_prose || first.after.marks != "-";
        return is_wary_ && mentions.size() == 2 && first.before.has_prose;
    }

    /// As the last of "d2-d4 (d3)".
    [[nodiscard]] bool names_the_peg_removed(const Mention& mention) const {
        return !start_ && !solution.line.empty() && mention.hole == solution.line.back().over &&
               (mention.is_in_brackets || !mention.after.links()) && !mention.before.is_arrow;
    }

    /// Whether the peg that has just jumped goes on to this hole.
    [[nodiscard]] bool goes_on(const std::vector<Mention>& mentions, std::size_t i) const {
        const Mention& mention = mentions[i];
        const bool is_joined =
            mention.before.links() || (i == 0 ? is_wrapped_ : mention.before.marks == mentions[1].before.marks);
        const bool starts_a_move = mention.hole && position_.pegs[*mention.hole] && i + 1 < mentions.size();
        return peg_ && is_joined && !starts_a_move;
    }

    void play(const std::vector<Mention>& mentions) {
        if (mentions.empty()) return;
        if (start_ && (mentions[0].before.has_prose || start_->after.has_prose)) end_move();
        for (std::size_t i = 0; i < mentions.size();) {
            const std::size_t used = take(mentions, i);
            is_wrapped_ = mentions[i].after.is_arrow;
            i += used;
        }
    }

    /// Gives how many mentions it has used.
    std::size_t take(const std::vector<Mention>& mentions, std::size_t i) {
        const Mention& mention = mentions[i];
        const auto over = jump_over(peg_, mention.hole);
        const bool names_landing = over && i + 1 < mentions.size() && mentions[i + 1].hole == over->to;
        if (mention.heading) {
            if (start_ || (peg_ && i > 0 && mentions[i - 1].heading && !mention.after.has_prose)) head_for(mention);
        } else if (i > 0 && names_the_peg_removed(mention)) {
            return 1;
        } else if (over && (mention.before.is_over || (start_ && names_landing))) {
            land_on(over->to, mention);
            return names_landing ? 2 : 1;
        } else if (start_ || goes_on(mentions, i)) {
            land_on(mention.hole, mention);
        } else {
            start_ = mention;
            peg_ = mention.hole;
        }
        return 1;
    }

    void head_for(const Mention& direction) {
        const auto drawn = spots(*board_);
        const auto sign = [](double length) { return length > 0.1 ? 1 : length < -0.1 ? -1 : 0; };
        for (const auto [from, over, to] : board_->jumps())
            if (from == peg_ &&
                Point{sign(drawn[to].x - drawn[from].x), sign(drawn[to].y - drawn[from].y)} == direction.heading)
                return land_on(to, direction);
        land_on(std::nullopt, direction);
    }

    void land_on(std::optional<Hole> to, const Mention& mention) try {
        if (!peg_ || !to)
            throw Problem({mention.heading && peg_ ? "solution.no_such_way" : "solution.unknown_hole",
                           {{"hole", peg_ ? mention.text : start_->text}}});
        position_ = after(position_, solution.line.emplace_back(legal_jump(*board_, position_.pegs, *peg_, *to)));
        peg_ = to;
        start_.reset();
    } catch (const Problem& problem) {
        Phrase phrase = Phrase{"solution.illegal", {{"number", solution.line.size() + 1}}}.then(problem.phrase);
        if (solution.notation != Notation::names)
            phrase = phrase.then({"solution.notation." + name_of(solution.notation)});
        throw Problem(phrase, place_of(start_ && (to || !peg_) ? *start_ : mention, *source_));
    }

    void end_move() const {
        if (start_) throw Problem({"solution.half_a_move", {{"text", start_->text}}}, place_of(*start_, *source_));
    }

    const Source* source_;
    const Board* board_;
    Position position_;
    bool is_wary_;
    /// Where the peg in hand is and, until it has jumped, how that was written.
    std::optional<Hole> peg_;
    std::optional<Mention> start_;
    /// Whether the last line ended in an arrow.
    bool is_wrapped_ = false;
};

bool are_mirror_images(const Board& board, const Position& start, const Line& a, const Line& b) {
    return std::ranges::any_of(symmetries(board), [&](const Symmetry& each) {
        return image(each, start.pegs) == start.pegs && image(each, a) == b;
    });
}

}  // namespace

Solution read_solution(const Source& source, const Board& board, const Position& start,
                       std::optional<Notation> notation) {
    if (std::ranges::all_of(source.lines(), [](const std::string& line) { return trimmed(line).empty(); })) return {};
    const std::vector<Passage> passages = passages_of(source);
    std::vector<Reading> readings;
    for (std::size_t index = 0; index < notation_names.size(); ++index)
        for (const bool is_wary : {false, true})
            if (const auto each = static_cast<Notation>(index); notation.value_or(each) == each)
                readings.emplace_back(source, board, start, each, is_wary).read(passages);
    std::ranges::stable_sort(readings, std::greater{}, [](const Reading& reading) {
        const std::size_t jumps = reading.solution.line.size();
        return std::tuple{jumps, jumps > 0 && !reading.mistake, reading.plausible, reading.mistake.has_value()};
    });
    Solution best = readings[0].solution;
    if (readings[0].mistake) throw Problem(*readings[0].mistake);
    if (best.line.empty())
        throw Problem({"solution.no_moves"}, source.place(passages.empty() ? 0 : passages[0].line, 0));
    for (const Reading& other : readings) {
        const Solution& rival = other.solution;
        if (other.mistake || rival.line.size() != best.line.size() || rival.line == best.line ||
            rival.notation == Notation::grid)
            continue;
        if (!are_mirror_images(board, start, best.line, rival.line))
            throw Problem(
                {"solution.ambiguous", {{"first", name_of(best.notation)}, {"second", name_of(rival.notation)}}},
                source.place(passages[0].line, 0));
        best.has_mirror_image = true;
    }
    return best;
}

Phrase account_of(const Solution& solution) {
    Phrase phrase{"solution.notation." + name_of(solution.notation)};
    if (solution.has_mirror_image) phrase = phrase.then({"solution.mirror_image"});
    for (const auto& [key, lines] :
         {std::pair{"solution.skipped", solution.skipped_lines}, {"solution.remarks", solution.lines_with_remarks}}) {
        std::vector<std::string> numbers;
        for (const std::size_t line : lines) numbers.push_back(std::to_string(line));
        if (!lines.empty()) phrase = phrase.then({key, {{"count", lines.size()}, {"list", joined(numbers)}}});
    }
    return phrase;
}

}  // namespace pegboard
