#include "catalog/play.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace pegboard {

bool Play::goes_on_from(const Play& other) const {
    return deal.id == other.deal.id && deal.start == other.deal.start && board() == other.board() &&
           std::ranges::mismatch(game.line(), other.game.line()).in2 == other.game.line().end();
}

Play Play::carried_to(const VariantPtr& edition) const {
    Play same = *this;
    same.variant = edition;
    const bool is_same_board = edition->board == board();
    const Deal::Kind kind = kind_of(deal.id);
    const bool is_in_its_file =
        kind != Deal::Kind::challenge && kind != Deal::Kind::custom && !is_of_a_pack(*edition, deal.id);
    if (is_same_board && !is_in_its_file) return same;
    try {
        if (const auto anew = deal_at_once(*edition, deal.id))
            return is_same_board && anew->start == deal.start ? same : Play(edition, *anew);
    } catch (const Problem&) {
        // The edit has removed this game.
    }
    return Play(edition);
}

bool Play::is_as_asked(const VariantPtr& edition, std::string_view wanted) const {
    const std::string word = folded(wanted);
    const Deal::Kind kind = kind_of(deal.id);
    const bool matches = word == folded(deal.id) || (word == random_game && deal.by_chance) ||
                         (kind == Deal::Kind::challenge && deal.id.starts_with(word + '-'));
    return matches && kind != Deal::Kind::custom && carried_to(edition).has_line_of(*this);
}

}  // namespace pegboard
