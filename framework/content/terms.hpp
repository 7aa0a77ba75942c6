// Cuts a written solution into what might be holes and directions, without yet knowing which holes they mean.
#pragma once

#include <optional>

#include "rules/board.hpp"
#include "text/source.hpp"

namespace pegboard {

/// What stands between two terms.
struct Joint {
    /// With no spaces.
    std::string marks{};
    bool is_arrow = false;
    bool is_over = false;
    /// Words that say nothing of a jump.
    bool has_prose = false;
    /// Whether that is just a word such as "jumps".
    bool is_verb = false;

    [[nodiscard]] bool links() const { return is_arrow || is_over; }
};

/// A hole's name, a number or a direction.
struct Term {
    std::string text;
    /// Of a direction: its signs, with y downwards.
    std::optional<Point> heading{};
    Joint before{}, after{};
    std::size_t line = 0, column = 0;
    bool is_in_brackets = false;

    [[nodiscard]] bool is_number() const { return text.front() >= '0' && text.front() <= '9'; }
    [[nodiscard]] bool is_name() const { return !heading && !is_number(); }
};

/// A line, or one numbered entry of it, without its number.
struct Passage {
    std::vector<Term> terms;
    std::size_t line = 0;
    bool has_prose = false;
    /// Whether a comment or a remark in brackets was left out that might have been a jump.
    bool hides_jump = false;
    std::optional<std::size_t> number{};
};

/// Those that say anything. A list that is set in columns is put in the order of its numbers.
[[nodiscard]] std::vector<Passage> passages_of(const Source& source);

[[nodiscard]] Place place_of(const Term& term, const Source& source);

}  // namespace pegboard
