#include "common/model.hpp"

#include <algorithm>
#include <utility>

namespace pegboard::frontend {
namespace {

constexpr std::array ways{"up", "down", "left", "right"};

std::optional<std::size_t> hole_in(const Model& model, const Json& name) {
    return name.is_string() ? model.hole_named(name.get<std::string>()) : std::nullopt;
}

void mark(Model& model, bool Hole::*flag, const Json& names) {
    for (Hole& hole : model.holes) hole.*flag = false;
    for (const Json& name : names)
        if (const auto hole = hole_in(model, name)) model.holes[*hole].*flag = true;
}

std::optional<Leap> leap_between(const Model& model, const Json& from, const Json& to) {
    const auto first = hole_in(model, from);
    const auto second = hole_in(model, to);
    return first && second ? std::optional(Leap{*first, *second}) : std::nullopt;
}

std::string command_in(const Json& json) { return json["command"].is_null() ? "" : json["command"].dump(); }

void apply_board(Model& model, const Json& event) {
    const std::vector<Hole> before = std::exchange(model.holes, {});
    for (const Json& hole : event["holes"]) model.holes.push_back({{hole["x"], hole["y"]}, hole["name"]});
    for (std::size_t index = 0; index < model.holes.size(); ++index)
        for (std::size_t way = 0; const char* key : ways)
            model.holes[index].ways.at(way++) = hole_in(model, event["holes"][index][key]).value_or(index);
    event["board"].get_to(model.board);
    event["links"].get_to(model.links);
    model.width = std::ranges::max(model.holes, {}, &Hole::x).x;
    model.height = model.holes.back().y;
    if (std::ranges::equal(before, model.holes, [](const Hole& a, const Hole& b) { return a.x == b.x && a.y == b.y; }))
        return;
    ++model.shape;
    model.selected = std::nullopt;
    model.leap = model.hint = model.mistake = model.last_jump = std::nullopt;
}

void apply_state(Model& model, const Json& event) {
    mark(model, &Hole::peg, event["pegs"]);
    mark(model, &Hole::target, event["targets"]);
    model.selected = hole_in(model, event["selected"]);
    const Json& jump = event["last_jump"];
    model.leap = jump.is_null() ? std::nullopt : leap_between(model, jump["from"], jump["to"]);
    event["status"].get_to(model.status);
    event["showing"].get_to(model.showing);
    model.is_editing = !event["editing"].is_null();
    model.is_set_problem = !event["puzzle"].is_null() || event["game"] == "custom";
    model.rejection.clear();
    mark(model, &Hole::refused, {});
}

void apply_rejected(Model& model, const Json& event) {
    event["message"].get_to(model.rejection);
    mark(model, &Hole::refused, event["holes"]);
}

void apply_look(Model& model, const Json& event) {
    event["texts"].get_to(model.texts);
    event["colours"].get_to(model.colours);
    event["icons"].get_to(model.icons);
    model.help.clear();
    for (const Json& section : event["help"])
        model.help.push_back(
            {section["title"], section["lines"], {section["picture"], section["row_height"], section["arrows"]}});
}

Item item_in(const Json& json, std::size_t index) {
    Item item{json["label"],    json["detail"],  json["icon"],
              json["aided"],    json["current"], {json["picture"], json["row_height"]},
              command_in(json), json["opens"],   json["tile"],
              json["stays"],    json["pastes"],  json["copies"]};
    const Json& place = json["place"];
    if (place.is_null()) return item;
    item.place = {place["x"], place["y"]};
    for (std::size_t way = 0; const char* key : ways)
        item.place->ways.at(way++) = place[key].is_null() ? index : place[key].get<std::size_t>();
    return item;
}

void apply_menus(Model& model, const Json& event) {
    model.menus.clear();
    for (const auto& [id, items] : event["menus"].items())
        for (const Json& item : items) model.menus[id].push_back(item_in(item, model.menus[id].size()));
}

void apply_panel(Model& model, const Json& event) {
    model.controls.clear();
    for (const Json& control : event["controls"]) {
        const auto on = control["on"].is_null() ? std::nullopt : std::optional(control["on"].get<bool>());
        model.controls.push_back({control["id"], control["group"], control["kind"], control["icon"], control["label"],
                                  control["value"], control["keys"], control["enabled"], on, command_in(control),
                                  control["prompt"], control["takes"]});
    }
    event["score"].get_to(model.score);
    event["title"].get_to(model.title);
    event["message"].get_to(model.message);
    event["advice"].get_to(model.advice);
    const Json& line = event["status"];
    model.line = {line["text"], line["warning"], line["aside"], line["tone"], line["icon"], line["lesson"]};
    event["offers"].get_to(model.offers);
    event["thinking"].get_to(model.thinking);
    event["waiting"].get_to(model.waiting);
    const Json& jumps = event["line"];
    model.timeline = {jumps["jumps"], jumps["played"], jumps["room"],
                      jumps["mistake"].is_null() ? 0 : jumps["mistake"].get<std::size_t>()};
}

void apply_marks(Model& model, const Json& event) {
    const auto leap_in = [&](const Json& ends) {
        return ends.empty() ? std::nullopt : leap_between(model, ends.front(), ends.back());
    };
    model.hint = leap_in(event["hint"]);
    model.mistake = leap_in(event["mistake"]);
    model.last_jump = leap_in(event["last_jump"]);
    mark(model, &Hole::keeps, event["keeps"]);
    mark(model, &Hole::loses, event["loses"]);
    mark(model, &Hole::finish, event["finish"]);
    mark(model, &Hole::figure, event["figure"]);
    mark(model, &Hole::last, event["last_holes"]);
    mark(model, &Hole::movable, event["movable"]);
    mark(model, &Hole::to_clear, event["to_clear"]);
    mark(model, &Hole::stranded, event["stranded"]);
    mark(model, &Hole::absent, event["absent"]);
    mark(model, &Hole::named, event["named"]);
    event["labels"].get_to(model.labels);
    for (Hole& hole : model.holes) hole.colour.reset();
    for (std::size_t colour = 0; colour < event["colours"].size(); ++colour)
        for (const Json& name : event["colours"][colour])
            if (const auto hole = hole_in(model, name)) model.holes[*hole].colour = colour;
}

}  // namespace

std::string Model::apply(const Json& event) {
    std::string name = event["event"];
    if (name == "board") apply_board(*this, event);
    if (name == "state") apply_state(*this, event);
    if (name == "look") apply_look(*this, event);
    if (name == "menus") apply_menus(*this, event);
    if (name == "panel") apply_panel(*this, event);
    if (name == "panel") apply_marks(*this, event);
    if (name == "rejected") apply_rejected(*this, event);
    return name;
}

const Control* Model::control(std::string_view id) const {
    const auto found = std::ranges::find(controls, id, &Control::id);
    return found == controls.end() ? nullptr : &*found;
}

const Control* Model::control_with_key(std::string_view key) const {
    const auto found =
        std::ranges::find_if(controls, [&](const Control& each) { return each.keys.find(key) != std::string::npos; });
    return found == controls.end() ? nullptr : &*found;
}

std::string Model::place_in_line() const {
    std::string words = text("jump_of");
    for (const auto& [blank, number] : {std::pair{"{number}", timeline.played}, {"{all}", timeline.jumps.size()}})
        if (const auto at = words.find(blank); at != std::string::npos)
            words.replace(at, std::string_view(blank).size(), std::to_string(number));
    return words;
}

bool Model::is_offered(const std::string& id) const { return std::ranges::count(offers, id) > 0; }

std::optional<std::size_t> Model::hole_named(std::string_view name) const {
    const auto found = std::ranges::find(holes, name, &Hole::name);
    return found == holes.end() ? std::nullopt : std::optional<std::size_t>(found - holes.begin());
}

}  // namespace pegboard::frontend
