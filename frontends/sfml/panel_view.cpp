#include "sfml/panel_view.hpp"

#include <algorithm>
#include <numeric>

#include "sfml/icons.hpp"
#include "sfml/timeline_view.hpp"

namespace pegboard::frontend {
namespace {

enum class Form { chooser, with_icon, text, icon, offer };

void draw_switch(Frame& frame, const Box& box, bool on) {
    const float radius = box.height / 2;
    frame.canvas.fill(rounded_box(box, radius - 0.5F),
                      on ? frame.theme.accent : mixed(frame.theme.line, frame.theme.muted, 0.5F));
    frame.canvas.fill(circle({on ? box.left + box.width - radius : box.left + radius, centre(box).y}, radius * 0.68F),
                      frame.theme.surface);
}

void draw_choice(Frame& frame, const Control& control, Box box) {
    const bool roomy = box.height > 44 * frame.scale;
    draw_icon(frame, "open", centre(cut_right(box, 12 * frame.scale, 2 * frame.scale)), 13 * frame.scale,
              frame.theme.muted);
    box = inset(box, 0, box.height * 0.12F);
    frame.canvas.label(control.label, cut_top(box, box.height * 0.44F), frame.type(roomy ? 12 : 11, frame.theme.muted));
    frame.canvas.label(control.value, box, frame.type(roomy ? 16 : 13, frame.theme.text, true));
}

/// A control that is offered as well as drawn in its own place has its ring there.
bool is_focused(const Frame& frame, const Control& control, Form form) {
    return frame.shows_focus && frame.session.control == control.id &&
           (form != Form::offer || control.group == "offers");
}

void draw_control(Frame& frame, const std::string& id, const Box& box, Form form) {
    const Control* control = frame.model.control(id);
    if (control == nullptr) return;
    const Theme& theme = frame.theme;
    const float unit = frame.scale;
    const bool hovered = control->enabled && frame.session.popup.empty() && box.contains(frame.pointer);
    const bool lit = hovered || frame.session.popup == id ||
                     (control->on == true && (form == Form::icon || control->kind != "toggle"));
    const sf::Color face = form == Form::offer ? theme.accent
                           : control->enabled  ? theme.raised
                                               : mixed(theme.raised, theme.background, 0.6F);
    const sf::Color ink = form == Form::offer ? theme.on_accent
                          : control->enabled  ? theme.text
                                              : mixed(theme.muted, face, 0.4F);
    frame.card(box, lit ? mixed(face, theme.text, 0.1F) : face, form == Form::offer || lit ? theme.accent : theme.line);
    const bool focused = is_focused(frame, *control, form);
    if (focused) frame.focus_ring(box);
    frame.hotspots.push_back({Hotspot::Kind::control, box, id});
    if (form == Form::icon && (hovered || (focused && !frame.to_name))) frame.to_name = frame.hotspots.back();

    const bool roomy = box.height > 37 * unit;
    Box inside = inset(box, (form == Form::text || box.width < 150 * unit ? 8.0F : 12.0F) * unit, 0);
    if (form == Form::icon) return draw_icon(frame, control->icon, centre(box), 18 * unit, ink);
    if (form == Form::chooser) return draw_choice(frame, *control, inside);
    const float knob = (roomy ? 9.0F : 7.0F) * unit;
    if (control->kind == "toggle")
        draw_switch(frame, inset(cut_right(inside, 3.6F * knob, 4 * unit), 0, box.height / 2 - knob), *control->on);
    if (form == Form::with_icon)
        draw_icon(frame, control->icon, centre(cut_left(inside, 20 * unit, 7 * unit)), 17 * unit,
                  control->enabled ? theme.accent : ink);
    frame.canvas.label(control->label, inside, frame.type(roomy ? 14 : 13, ink, form == Form::offer),
                       form == Form::with_icon ? Align::left : Align::centre);
}

/// Side by side, sharing the width equally or, for plain text, by the length of each label.
void draw_row(Frame& frame, const std::vector<std::string>& ids, Box row, Form form, float gap,
              std::vector<float> shares = {}) {
    shares.resize(std::min(shares.size(), ids.size()));
    for (std::size_t i = shares.size(); i < ids.size(); ++i) {
        const Control& control = *frame.model.control(ids[i]);
        shares.push_back(form == Form::text ? frame.canvas.width_of(control.label, frame.type(13, {})) +
                                                  (control.kind == "toggle" ? 48.0F : 18.0F) * frame.scale
                                            : 1);
    }
    const float each =
        (row.width - gap * static_cast<float>(ids.size() - 1)) / std::reduce(shares.begin(), shares.end());
    for (std::size_t i = 0; i < ids.size(); ++i)
        draw_control(frame, ids[i], cut_left(row, shares[i] * each, gap), form);
}

std::vector<std::string> ids_in(const Frame& frame, std::string_view group) {
    std::vector<std::string> ids;
    for (const Control& control : frame.model.panel.controls)
        if (control.group == group) ids.push_back(control.id);
    return ids;
}

struct Paragraph {
    std::string text;
    Type type;
};

/// Centred in the height of `box`, in smaller type if that is what it takes to fit.
void draw_paragraphs(Frame& frame, const std::vector<Paragraph>& paragraphs, Box box, Align align) {
    constexpr float leading = 1.36F;
    std::vector<std::pair<sf::String, Type>> lines;
    float height = 0;
    for (const float shrink : {1.0F, 0.92F, 0.84F, 0.76F, 0.68F}) {
        lines.clear();
        height = 0;
        for (auto [text, type] : paragraphs) {
            type.size = std::round(type.size * shrink);
            for (const sf::String& line : frame.canvas.wrapped(text, box.width, type))
                height += lines.emplace_back(line, type).second.size * leading;
        }
        if (height <= box.height) break;
    }
    cut_top(box, std::max(0.0F, (box.height - height) / 2));
    for (const auto& [line, type] : lines)
        if (type.size <= box.height) frame.canvas.label(line, cut_top(box, type.size * leading), type, align);
}

void draw_status(Frame& frame, const Box& box, bool compact) {
    const Model& model = frame.model;
    const Theme& theme = frame.theme;
    const float size = compact ? 14 : 15;
    const bool ended = !model.panel.title.empty();
    const sf::Color tone = model.panel.status.tone == "bad" ? theme.bad : theme.good;
    if (ended) frame.card(box, mixed(theme.surface, tone, 0.12F), tone, 12);
    Box inside = inset(box, (compact ? 10.0F : 20.0F) * frame.scale, 2 * frame.scale);
    if (ended && !compact) {
        const Vec middle = centre(cut_left(inside, 48 * frame.scale, 16 * frame.scale));
        frame.canvas.fill(circle(middle, 24 * frame.scale), tone);
        draw_icon(frame, model.panel.status.icon, middle, 28 * frame.scale, theme.on_accent);
    }
    for (const std::string& id : model.panel.offers) {
        // In a small window the words need the room, and most of these are just below.
        if (compact && model.control(id)->group != "offers") continue;
        const float wanted =
            frame.canvas.width_of(model.control(id)->label, frame.type(14, {}, true)) + 32 * frame.scale;
        const float width = std::min(wanted, box.width * 0.37F);
        draw_control(frame, id,
                     inset(cut_right(inside, width, 14 * frame.scale), 0, inside.height / 2 - 20 * frame.scale),
                     Form::offer);
    }
    const bool is_refused = !model.rejection.empty() && frame.session.popup.empty() && !ended;  // an ending stays
    const bool warns = is_refused || model.panel.status.warning;
    const std::string score = compact && !ended && !warns ? model.panel.score + " · " : "";
    const sf::Color ink = warns ? theme.bad : ended || model.panel.status.lesson ? theme.text : theme.muted;
    draw_paragraphs(frame,
                    {{model.panel.title, frame.type(compact ? 17 : 23, tone, true)},
                     {score + (is_refused ? model.rejection : model.panel.status.text), frame.type(size, ink)},
                     {model.panel.status.aside, frame.type(size, theme.text, !ended)}},
                    inside, ended && !compact ? Align::left : Align::centre);
}

void draw_side(Frame& frame, Box side) {
    const float unit = frame.scale;
    frame.canvas.fill(rounded_box(inset(side, 0, -8), 0.5F), frame.theme.surface);
    side = inset(side, 20 * unit, 20 * unit);
    frame.canvas.label(frame.model.text("title"), cut_top(side, 34 * unit), frame.type(26, frame.theme.text, true));
    frame.canvas.label(frame.model.panel.score, cut_top(side, 24 * unit, 16 * unit), frame.type(15, frame.theme.muted));
    for (const std::string& id : ids_in(frame, "choosers"))
        draw_control(frame, id, cut_top(side, 52 * unit, 8 * unit), Form::chooser);
    cut_top(side, 14 * unit);
    const auto game = ids_in(frame, "game");
    for (auto pair = game.begin(); game.end() - pair >= 2; pair += 2)
        draw_row(frame, {pair, pair + 2}, cut_top(side, 42 * unit, 8 * unit), Form::with_icon, 8 * unit);
    cut_top(side, 14 * unit);
    for (const std::string& id : ids_in(frame, "help"))
        draw_control(frame, id, cut_top(side, 40 * unit, 8 * unit), Form::with_icon);
    Box foot = cut_bottom(side, 42 * unit);
    const auto settings = ids_in(frame, "settings");
    for (const std::string& id : settings) {
        const bool has_label = id == settings.back() || settings.size() < 3;
        const float width = !has_label ? 48 * unit : id == settings.back() ? foot.width : foot.width / 2 - 14 * unit;
        draw_control(frame, id, cut_left(foot, width, 8 * unit), has_label ? Form::with_icon : Form::icon);
    }
}

void draw_head_and_foot(Frame& frame, Box head, Box foot) {
    const float unit = frame.scale;
    const float gap = 5 * unit;
    draw_row(frame, ids_in(frame, "settings"), cut_right(head, 106 * unit, gap), Form::icon, gap);
    draw_row(frame, ids_in(frame, "choosers"), head, Form::chooser, gap, {1.35F, 1.1F, 0.95F});
    draw_row(frame, ids_in(frame, "help"), cut_bottom(foot, 31 * unit, gap), Form::text, gap);
    draw_row(frame, ids_in(frame, "game"), foot, Form::text, gap);
}

}  // namespace

void draw_panel(Frame& frame, const Layout& layout) {
    if (layout.wide) draw_side(frame, layout.side);
    else draw_head_and_foot(frame, layout.head, layout.foot);
    Box line = inset(layout.line, std::max(0.0F, layout.line.width / 2 - 300 * frame.scale), 0);
    draw_row(frame, ids_in(frame, "line"),
             cut_right(line, 36 * frame.scale * static_cast<float>(ids_in(frame, "line").size()), 4 * frame.scale),
             Form::icon, 4 * frame.scale);
    draw_timeline(frame, line);
    draw_status(frame, layout.status, !layout.wide);
}

void draw_tooltip(Frame& frame) {
    if (!frame.to_name || !frame.session.popup.empty()) return;
    const float unit = frame.scale;
    const Box& button = frame.to_name->box;
    const std::string& name = frame.model.control(frame.to_name->control)->label;
    const Type type = frame.type(13, frame.theme.background);
    const Vec size(frame.canvas.width_of(name, type) + 20 * unit, 26 * unit);
    const Box whole = frame.canvas.whole();
    const Box tip{
        {std::min(centre(button).x - size.x / 2, whole.width - size.x - 4 * unit),
         button.top < whole.height / 2 ? button.top + button.height + 6 * unit : button.top - size.y - 6 * unit},
        size};
    frame.canvas.fill(rounded_box(tip, 6 * unit), frame.theme.text);
    frame.canvas.label(name, tip, type, Align::centre);
}

}  // namespace pegboard::frontend
