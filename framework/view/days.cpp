// Dates, runs of days, and the calendar of daily puzzles.
#include "coach/wording.hpp"
#include "view/parts.hpp"

namespace pegboard {
namespace {

using Date = std::chrono::year_month_day;

/// Of a text that is a list, from 1.
std::string nth_of(const Model& model, const char* key, unsigned number) {
    const auto names = split(model.say({key}), " ");
    return number <= names.size() ? names[number - 1] : std::to_string(number);
}

unsigned weekday_of(Day day) { return std::chrono::weekday(day).iso_encoding(); }

std::string name_of_month(const Model& model, Day day) {
    const Date date(day);
    return model.say(
        {"date.month", {{"month", nth_of(model, "date.months", unsigned{date.month()})}, {"year", int{date.year()}}}});
}

/// Gives each item that can be chosen its neighbours. Left and Right run on from one row to the next.
void link(Items& items) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        protocol::ItemPlace& place = *items[index].place;
        for (std::size_t other = 0; other < items.size(); ++other) {
            if (items[other].command.is_null()) continue;
            const bool is_in_column = items[other].place->x == place.x;
            if (other < index) place.left = other;
            if (other < index && is_in_column) place.up = other;
            if (other > index && !place.right) place.right = other;
            if (other > index && is_in_column && !place.down) place.down = other;
        }
    }
}

}  // namespace

std::string name_of_day(const Model& model, Day day) {
    const Date date(day);
    return model.say({date.year() == Date(model.today).year() ? "date.day" : "date.day_and_year",
                      {{"weekday", nth_of(model, "date.weekdays", weekday_of(day))},
                       {"day", unsigned{date.day()}},
                       {"month", nth_of(model, "date.of_months", unsigned{date.month()})},
                       {"year", int{date.year()}}}});
}

std::string name_of_month(const Model& model) {
    return model.turn.month ? name_of_month(model, model.turn.month->begin()->first) : "";
}

std::string runs_of_days(const Model& model) {
    const Records& records = model.records.daily();
    return model.count("record.days_in_a_row", records.days_in_a_row(model.today)) + " · " +
           model.count("record.longest_run", records.most_days_in_a_row());
}

Items calendar_menu(const Model& model) {
    const auto& days = *model.turn.month;
    const auto at = [](unsigned column, unsigned row) { return protocol::ItemPlace{column * 1.0, row * 1.0}; };
    Items items;
    const auto add_month = [&](const char* label, Day day, unsigned column) {
        items.push_back({.label = label,
                         .command = command("browse", {{"menu", "calendar"}, {"month", name_of(day).substr(0, 7)}}),
                         .detail = name_of_month(model, day),
                         .stays = true,
                         .place = at(column, 0)});
    };
    constexpr std::chrono::days one(1);
    add_month("‹", days.begin()->first - one, 0);
    if (days.rbegin()->first < model.today) add_month("›", days.rbegin()->first + one, 6);
    const std::chrono::weekday first(to_number<unsigned>(model.say({"date.first_weekday"})).value_or(1) % 7);
    for (unsigned column = 0; column < 7; ++column) {
        const unsigned weekday = (first + std::chrono::days(column)).iso_encoding();
        items.push_back({.label = nth_of(model, "date.short_weekdays", weekday), .place = at(column, 1)});
    }
    for (auto cell = static_cast<unsigned>((std::chrono::weekday(days.begin()->first) - first).count());
         const auto& [day, puzzle] : days) {
        Item item{.label = std::to_string(unsigned{Date(day).day()}),
                  .command = day <= model.today ? going_on("puzzle", name_of(puzzle.deal().id)) : Json(),
                  .current = day == model.today,
                  .detail = name_of_day(model, day),
                  .place = at(cell % 7, 2 + cell / 7)};
        const auto solution = solved(model, puzzle);
        if (solution) item.detail += " · " + model.count("record.won", solution->moves);
        items.push_back(with_signs(item, solution));
        ++cell;
    }
    link(items);
    return items;
}

std::optional<std::string> result_of_day(const Model& model) {
    const auto* puzzle = std::get_if<DailyPuzzle>(&model.play.deal.id);
    const auto& par = model.start.par;
    const auto best = puzzle == nullptr ? std::nullopt : solved(model, model.play.board(), model.play.deal, par);
    if (!best) return std::nullopt;
    const Phrase record{"record.won", {{"count", best->moves}}};
    std::vector parts{model.say({"ui.title"}), name_of_day(model, puzzle->day),
                      (best->is_at_par ? "★ " : "✓ ") + say_record(model, record, best->aided)};
    if (par) parts.push_back(model.say(name_of(*par)));
    if (const auto run = model.records.daily().days_in_a_row(puzzle->day); run > 1)
        parts.push_back(model.count("record.days_in_a_row", run));
    return joined(parts, " · ");
}

}  // namespace pegboard
