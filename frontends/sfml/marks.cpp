#include "sfml/marks.hpp"

#include <algorithm>

#include "sfml/icons.hpp"

namespace pegboard::frontend {
namespace {

/// What a mark is edged with, to stand out on wood and pegs of any colour.
const sf::Color edging(20, 14, 30);

}  // namespace

void Marks::draw_under_pegs() const {
    const Model& model = frame_.model;
    if (model.last_jump && !model.mistake) {
        const Vec from = place_of(model.last_jump->from);
        canvas_.stroke({from, place_of(model.last_jump->to)}, 0.1F * pitch_, faded(theme_.focus, 0.3F));
        canvas_.fill(circle(from, 0.3F * pitch_), faded(theme_.focus, 0.3F));
    }
    for (const Hole& hole : model.holes) {
        if (hole.colour) canvas_.fill(circle(place_of(hole), 0.46F * pitch_), theme_.colours.at(*hole.colour));
        draw_inlay(hole);
    }
}

void Marks::draw_over_pegs() const {
    const Model& model = frame_.model;
    for (const Hole& hole : model.holes) draw_on_peg(hole);
    if (model.mistake) draw_mistake(*model.mistake);
    if (model.hint) draw_hint(*model.hint);
    if (model.selected) {
        const Vec from = place_of(*model.selected);
        canvas_.stroke(circle(from, 0.41F * pitch_), 0.16F * pitch_, faded(theme_.selection, 0.18F), true);
        canvas_.stroke(circle(from, 0.4F * pitch_), std::max(0.07F * pitch_, 2.0F), theme_.selection, true);
        for (const Hole& hole : model.holes)
            if (hole.target) draw_target(hole, from);
    }
    for (const Hole& hole : model.holes) {
        if (hole.keeps || hole.loses) draw_verdict(hole);
        if (model.labels || hole.named || hole.refused) draw_name(hole);
    }
    const Session& session = frame_.session;
    if (frame_.shows_focus && session.control.empty() && session.popup.empty()) draw_focus(place_of(session.hole));
}

void Marks::draw_inlay(const Hole& hole) const {
    const Vec place = place_of(hole);
    const sf::Color inlay = faded(theme_.focus, hole.figure ? 0.85F : 0.55F);
    if (hole.finish || hole.figure)
        canvas_.stroke(circle(place, 0.41F * pitch_), (hole.figure ? 0.045F : 0.016F) * pitch_, inlay, true);
    if (!hole.finish && !hole.last) return;
    for (const float turn : {0.125F, 0.375F, 0.625F, 0.875F}) {
        const Vec out = heading(turn) * pitch_;
        const Vec side = heading(turn + 0.25F) * pitch_ * (hole.last ? 0.07F : 0.045F);
        canvas_.fill({place + out * 0.41F - side, place + out * 0.55F, place + out * 0.41F + side}, inlay);
    }
}

void Marks::draw_on_peg(const Hole& hole) const {
    const Vec place = place_of(hole);
    if (hole.movable) canvas_.stroke(circle(place, 0.41F * pitch_), std::max(0.06F * pitch_, 2.0F), theme_.hint, true);
    if (hole.refused)
        canvas_.stroke(circle(place, 0.41F * pitch_), std::max(0.05F * pitch_, 2.0F), theme_.mistake, true);
    if (hole.to_clear && !hole.stranded) {
        canvas_.fill(circle(place, 0.17F * pitch_), edging);
        canvas_.fill(circle(place, 0.13F * pitch_), theme_.to_clear);
    }
    if (hole.stranded) draw_cross(place, 0.2F * pitch_);
    if (hole.colour && hole.peg)
        canvas_.label(std::string(1, "ABC"[*hole.colour]), inset({place, {}}, -pitch_ / 2, -pitch_ / 2),
                      {std::round(0.36F * pitch_), edging, true}, Align::centre);
}

void Marks::draw_name(const Hole& hole) const {
    const Type type{std::round(std::clamp(0.2F * pitch_, 8.0F, 14 * frame_.scale)), sf::Color::White, true};
    const Vec size(canvas_.width_of(hole.name, type) + type.size * 0.6F, type.size * 1.3F);
    const Box tag(rounded(place_of(hole) + Vec(-size.x / 2, 0.5F * pitch_ - size.y)), size);
    canvas_.fill(rounded_box(tag, type.size * 0.3F), faded(edging, 0.8F));
    canvas_.label(hole.name, inset(tag, -pitch_, 0), type, Align::centre);
}

void Marks::draw_hint(Leap jump) const {
    const Vec from = place_of(jump.from);
    const Vec to = place_of(jump.to);
    const Vec along = unit(to - from) * pitch_;
    for (const auto& [width, colour] : {std::pair{0.12F, edging}, {0.07F, theme_.hint}}) {
        canvas_.stroke(circle(from, 0.4F * pitch_), width * pitch_ * 0.8F, colour, true);
        draw_arrow(canvas_, from + along * 0.44F, to - along * (frame_.model.selected ? 0.46F : 0.05F), 0.17F * pitch_,
                   width * pitch_, colour);
    }
}

void Marks::draw_mistake(Leap jump) const {
    const Vec from = place_of(jump.from);
    const Vec to = place_of(jump.to);
    for (const auto& [width, colour] : {std::pair{0.12F, edging}, {0.07F, theme_.mistake}})
        canvas_.stroke({from, to - unit(to - from) * (0.3F * pitch_)}, width * pitch_, colour);
    draw_cross(to, 0.15F * pitch_);
}

void Marks::draw_cross(Vec middle, float reach) const {
    for (const auto& [width, colour] : {std::pair{0.12F, edging}, {0.07F, theme_.mistake}})
        for (const Vec arm : {Vec(reach, reach), Vec(reach, -reach)})
            canvas_.stroke({middle - arm, middle + arm}, width * pitch_, colour);
}

void Marks::draw_target(const Hole& hole, Vec from) const {
    constexpr int dashes = 10;
    const Vec place = place_of(hole);
    const float width = std::max(0.045F * pitch_, 1.5F);
    for (int dash = 0; dash < dashes; ++dash) {
        const float start = static_cast<float>(dash) / dashes;
        canvas_.stroke(arc(place, 0.36F * pitch_, start, start + 0.5F / dashes), width, theme_.selection);
    }
    const Vec reach = unit(place - from) * (0.125F * pitch_);
    draw_arrow(canvas_, place - reach, place + reach, 0.1F * pitch_, width, theme_.selection);
}

void Marks::draw_verdict(const Hole& hole) const {
    const Vec badge = place_of(hole) + Vec(0.3F, -0.3F) * pitch_;
    const float radius = std::max(0.16F * pitch_, 6.0F);
    canvas_.fill(hole.keeps ? circle(badge, radius)
                            : rounded_box({badge - Vec(radius, radius) * 0.9F, Vec(radius, radius) * 1.8F}, radius / 4),
                 hole.keeps ? theme_.good : theme_.bad);
    draw_icon(frame_, hole.keeps ? "won" : "close", badge, radius * 1.4F, theme_.on_accent);
}

void Marks::draw_focus(Vec place) const {
    for (const Vec corner : {Vec(1, 1), Vec(1, -1), Vec(-1, 1), Vec(-1, -1)}) {
        const auto at = [&](float x, float y) { return place + Vec(corner.x * x, corner.y * y) * pitch_; };
        canvas_.stroke({at(0.27F, 0.47F), at(0.47F, 0.47F), at(0.47F, 0.27F)}, std::max(0.045F * pitch_, 2.0F),
                       theme_.focus);
    }
}

}  // namespace pegboard::frontend
