#include "sfml/popup_view.hpp"

#include <algorithm>

#include "sfml/icons.hpp"

namespace pegboard::frontend {
namespace {

/// Dims the window, and draws a titled card with room for a body of the given size or as much as fits.
Box draw_card(Frame& frame, Vec body) {
    const float unit = frame.scale;
    const Box window = frame.canvas.whole();
    const Vec size(std::min(body.x + 32 * unit, window.width - 20 * unit),
                   std::min(body.y + 72 * unit, window.height - 20 * unit));
    const Box card(rounded(centre(window) - size / 2.0F), size);
    frame.canvas.fill(rounded_box(inset(window, -2, -2), 0.5F), faded(sf::Color::Black, 0.5F));
    frame.card(card, frame.theme.surface, frame.theme.line, 14);
    frame.hotspots.push_back({Hotspot::Kind::close, window});
    frame.hotspots.push_back({Hotspot::Kind::popup, card});

    Box inside = inset(card, 16 * unit, 14 * unit);
    Box head = cut_top(inside, 34 * unit, 10 * unit);
    const Box close = cut_right(head, 34 * unit);
    if (close.contains(frame.pointer)) frame.card(close, frame.theme.raised, frame.theme.line);
    draw_icon(frame, "close", centre(close), 17 * unit, frame.theme.muted);
    frame.hotspots.push_back({Hotspot::Kind::close, close});
    frame.canvas.label(frame.model.control(frame.session.popup)->label, inset(head, 4 * unit, 0),
                       frame.type(20, frame.theme.text, true));
    return inside;
}

void draw_scroll_bar(Frame& frame, const Box& body, std::size_t first, std::size_t shown, std::size_t total) {
    if (shown >= total) return;
    const float x = body.left + body.width + 8 * frame.scale;
    const auto y = [&](std::size_t row) {
        return body.top + body.height * static_cast<float>(row) / static_cast<float>(total);
    };
    frame.canvas.stroke({{x, y(first)}, {x, y(std::min(first + shown, total))}}, 4 * frame.scale, frame.theme.muted);
}

void draw_miniature(Frame& frame, const Item& item, const Box& box) {
    const auto longest = std::ranges::max(item.picture, {}, &std::string::size).size();
    const Vec span(static_cast<float>(longest - 1) / 2, static_cast<float>(item.picture.size() - 1) * item.row_height);
    const float pitch = box.height / (std::max({span.x, span.y, 4.0F}) + 1);
    for (std::size_t row = 0; row < item.picture.size(); ++row) {
        for (std::size_t column = 0; column < item.picture[row].size(); ++column) {
            const char mark = item.picture[row][column];
            const Vec place =
                centre(box) +
                (Vec(static_cast<float>(column) / 2, static_cast<float>(row) * item.row_height) - span / 2.0F) * pitch;
            if (mark == 'o') frame.canvas.fill(circle(place, pitch * 0.33F), frame.theme.accent);
            if (mark == '_') frame.canvas.fill(circle(place, pitch * 0.13F), frame.theme.muted);
        }
    }
}

void draw_item(Frame& frame, const Item& item, const Box& box, bool focused) {
    const Theme& theme = frame.theme;
    const float unit = frame.scale;
    const sf::Color face = item.current ? mixed(theme.raised, theme.accent, 0.16F) : theme.raised;
    frame.card(box, focused ? mixed(face, theme.text, 0.08F) : face, item.current ? theme.accent : theme.line);
    if (focused) frame.focus_ring(box);
    const sf::Color sign_colour = item.aided ? theme.muted : theme.good;
    if (frame.session.asks_number()) {
        draw_icon(frame, item.icon, {box.left + box.width - 9 * unit, box.top + 9 * unit}, 11 * unit, sign_colour);
        return frame.canvas.label(item.label, box, frame.type(15, theme.text), Align::centre);
    }
    Box inside = inset(box, 10 * unit, 8 * unit);
    if (!item.picture.empty()) draw_miniature(frame, item, cut_left(inside, inside.height, 10 * unit));
    else cut_left(inside, 4 * unit);
    if (!item.icon.empty())
        draw_icon(frame, item.icon, centre(cut_right(inside, 18 * unit, 2 * unit)), 17 * unit, sign_colour);
    if (!item.detail.empty())
        frame.canvas.label(item.detail, cut_bottom(inside, inside.height * 0.46F), frame.type(12, theme.muted));
    frame.canvas.label(item.label, inside, frame.type(15, theme.text, true));
}

void draw_number_box(Frame& frame, Box& body) {
    const Session& session = frame.session;
    const float unit = frame.scale;
    const Box field = inset(cut_top(body, 44 * unit, 2 * unit), 4 * unit, 0);
    frame.card(field, frame.theme.background, frame.theme.accent);
    const Box inside = inset(field, 14 * unit, 0);
    const Type digits = frame.type(19, frame.theme.text, true);
    const float caret = inside.left + frame.canvas.width_of(session.typed, digits) + unit;
    frame.canvas.label(session.typed, inside, digits);
    frame.canvas.stroke({{caret, field.top + 11 * unit}, {caret, field.top + 33 * unit}}, 2 * unit, frame.theme.accent);
    frame.canvas.label(frame.model.text("game_number") + " 1–" + std::to_string(session.items().size()), inside,
                       frame.type(14, frame.theme.muted), Align::right);
    const std::string& complaint = frame.model.rejection;
    frame.canvas.label(complaint.empty() ? session.items()[session.item].detail : complaint,
                       inset(cut_top(body, 30 * unit), 6 * unit, 0),
                       frame.type(13, complaint.empty() ? frame.theme.muted : frame.theme.bad));
}

void draw_help(Frame& frame) {
    const float line_height = 21 * frame.scale;
    const float width = std::min(700 * frame.scale, frame.canvas.whole().width - 52 * frame.scale);
    std::vector<std::pair<sf::String, Type>> lines;
    for (const auto& [title, paragraphs] : frame.model.help) {
        if (!lines.empty()) lines.emplace_back();
        lines.emplace_back(unicode(title), frame.type(15, frame.theme.accent, true));
        const Type type = frame.type(14, frame.theme.text);
        for (const std::string& paragraph : paragraphs)
            for (const sf::String& line : frame.canvas.wrapped(paragraph, width - 8 * frame.scale, type))
                lines.emplace_back(line, type);
    }
    const Box body = draw_card(frame, {width, line_height * (static_cast<float>(lines.size()) + 0.2F)});
    const auto shown = static_cast<std::size_t>(body.height / line_height);
    frame.popup = {2, lines.size() - std::min(shown, lines.size())};
    const std::size_t first = std::min(frame.session.item, frame.popup.last_line);
    Box rest = inset(body, 4 * frame.scale, 0);
    for (std::size_t line = first; line < std::min(first + shown, lines.size()); ++line)
        frame.canvas.label(lines[line].first, cut_top(rest, line_height), lines[line].second);
    draw_scroll_bar(frame, body, first, shown, lines.size());
}

}  // namespace

void PopupView::draw(Frame& frame) {
    const Session& session = frame.session;
    if (session.popup.empty()) return;
    const std::size_t count = session.items().size();
    if (count == 0) return draw_help(frame);

    const float unit = frame.scale;
    const bool has_pictures = !session.items().front().picture.empty();
    const Vec cell = (session.asks_number() ? Vec(52, 46) : has_pictures ? Vec(280, 68) : Vec(260, 54)) * unit;
    const auto across = static_cast<std::size_t>((frame.canvas.whole().width - 52 * unit) / cell.x);
    const std::size_t columns = std::clamp<std::size_t>(across, 1, session.asks_number() ? 10 : has_pictures ? 2 : 1);
    const std::size_t rows = (count + columns - 1) / columns;
    const float width = std::max(cell.x * static_cast<float>(columns), has_pictures ? 560 * unit : 0);
    Box body = draw_card(frame, {width, cell.y * static_cast<float>(rows) + (session.asks_number() ? 76 * unit : 0)});
    if (session.asks_number()) draw_number_box(frame, body);
    draw_items(frame, body, {columns, cell.y});
}

void PopupView::draw_items(Frame& frame, const Box& body, Grid grid) {
    const Session& session = frame.session;
    frame.popup.columns = grid.columns;
    const std::size_t count = session.items().size();
    const std::size_t rows = (count + grid.columns - 1) / grid.columns;
    const std::size_t shown =
        std::clamp<std::size_t>(static_cast<std::size_t>(body.height / grid.cell_height + 0.25F), 1, rows);
    const std::size_t focused_row = session.item / grid.columns;
    first_row_ =
        std::clamp(std::min(first_row_, rows - shown), focused_row - std::min(focused_row, shown - 1), focused_row);

    const Vec cell(body.width / static_cast<float>(grid.columns), body.height / static_cast<float>(shown));
    for (std::size_t index = first_row_ * grid.columns; index < std::min(count, (first_row_ + shown) * grid.columns);
         ++index) {
        const std::size_t row = index / grid.columns - first_row_;
        const Box box({body.left + cell.x * static_cast<float>(index % grid.columns),
                       body.top + cell.y * static_cast<float>(row)},
                      cell);
        draw_item(frame, session.items()[index], inset(box, 4 * frame.scale, 4 * frame.scale),
                  index == session.item && session.typed.empty());
        frame.hotspots.push_back({Hotspot::Kind::item, box, "", index});
    }
    draw_scroll_bar(frame, body, first_row_, shown, rows);
}

}  // namespace pegboard::frontend
