#include "protocol/command_json.hpp"

#include <nlohmann/json.hpp>

#include "text/words.hpp"

namespace pegboard {
namespace {

Json parse(std::string_view text) {
    constexpr int max_depth = 8;
    if (text.size() > max_command_size) throw Problem({"rejected.too_long", {{"limit", max_command_size}}});
    const auto watch_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > max_depth) throw Problem({"rejected.too_deep"});
        return true;
    };
    Json json = Json::parse(text, watch_depth, false);
    if (!json.is_object()) throw Problem({"rejected.malformed"});
    return json;
}

/// A field's text. Only where `any_scalar` do numbers and booleans pass, as they are written.
std::optional<std::string> optional_field(const Json& json, const char* key, bool any_scalar = false) {
    const auto field = json.find(key);
    if (field == json.end() || field->is_null()) return std::nullopt;
    if (field->is_string()) return field->get<std::string>();
    if (!any_scalar || field->is_structured()) throw Problem({"rejected.wrong_type", {{"field", key}}});
    return field->dump();
}

std::string field(const Json& json, const char* key, bool any_scalar = false) {
    auto value = optional_field(json, key, any_scalar);
    if (!value) throw Problem({"rejected.missing_field", {{"field", key}}});
    return std::move(*value);
}

/// One text of holes, or a list of them.
std::optional<std::string> holes_field(const Json& json, const char* key) {
    if (!json.contains(key) || !json[key].is_array()) return optional_field(json, key, true);
    std::vector<std::string> holes;
    for (const Json& hole : json[key]) holes.push_back(field({{key, hole}}, key, true));
    return joined(holes, ",");
}

Reset reset_in(const Json& json) {
    const auto number = optional_field(json, "number", true);
    return {optional_field(json, "board"),
            number ? number : optional_field(json, "game", true),
            optional_field(json, "afresh", true) != "false",
            {holes_field(json, "pegs"), holes_field(json, "finish")},
            optional_field(json, "puzzle"),
            number.has_value(),
            optional_field(json, "code")};
}

Edit edit_in(const Json& json) {
    const std::size_t action = choice_for("do", field(json, "do"), {Edit::names.begin(), Edit::names.end()});
    return {static_cast<Edit::Action>(action), optional_field(json, "text", true).value_or("")};
}

Command command_in(const Json& json) {
    const std::string name = field(json, "command");
    if (name == "select") return Select{optional_field(json, "hole")};
    if (name == "jump") return MakeJump{field(json, "from"), field(json, "to")};
    if (name == "redo") return Redo{};
    if (name == "go") return GoTo{to_number<std::size_t>(field(json, "jumps", true)).value_or(SIZE_MAX)};
    if (name == "reset") return reset_in(json);
    if (name == "paste") return Paste{field(json, "text")};
    if (name == "edit") return edit_in(json);
    if (name == "browse") return Browse{optional_field(json, "pack")};
    if (name == "reopen") return Reopen{};
    if (name == "state") return ShowState{};
    if (name == "hint") return Hint{};
    if (name == "solution") return ShowSolution{};
    if (name == "set") return Set{field(json, "key"), field(json, "value", true)};
    if (name == "quit") return Quit{};
    if (name == "undo") {
        const auto to = optional_field(json, "to");
        if (to && *to != "winnable" && *to != "perfect")
            throw Problem({"rejected.bad_value", {{"key", "to"}, {"value", *to}}});
        return Undo{!to ? Undo::To::previous : *to == "perfect" ? Undo::To::perfect : Undo::To::winnable};
    }
    const auto names =
        split("select jump undo redo go reset paste edit reopen browse hint solution state set quit", " ");
    throw Problem(with_choices({"rejected.unknown_command", {{"command", name}}}, name, names));
}

struct CommandWriter {
    static Json with(const char* name,
                     std::initializer_list<std::pair<const char*, std::optional<std::string>>> fields = {}) {
        Json json{{"command", name}};
        for (const auto& [key, value] : fields)
            if (value) json[key] = *value;
        return json;
    }

    Json operator()(const Select& select) const { return with("select", {{"hole", select.hole}}); }
    Json operator()(const MakeJump& jump) const { return with("jump", {{"from", jump.from}, {"to", jump.to}}); }
    Json operator()(Undo undo) const {
        if (undo.to == Undo::To::previous) return with("undo");
        return with("undo", {{"to", undo.to == Undo::To::perfect ? "perfect" : "winnable"}});
    }
    Json operator()(Redo /*redo*/) const { return with("redo"); }
    Json operator()(const Reset& reset) const {
        Json json = with("reset", {{"board", reset.board},
                                   {reset.is_number ? "number" : "game", reset.game},
                                   {"puzzle", reset.puzzle},
                                   {"code", reset.code},
                                   {"pegs", reset.alteration.pegs},
                                   {"finish", reset.alteration.finish}});
        if (!reset.afresh) json["afresh"] = false;
        return json;
    }
    Json operator()(GoTo go) const { return {{"command", "go"}, {"jumps", go.jumps}}; }
    Json operator()(const Browse& browse) const { return with("browse", {{"pack", browse.pack}}); }
    Json operator()(const Paste& paste) const { return with("paste", {{"text", paste.text}}); }
    Json operator()(const Edit& edit) const {
        return with("edit", {{"do", Edit::names.at(static_cast<std::size_t>(edit.action))}, {"text", edit.text}});
    }
    Json operator()(Reopen /*reopen*/) const { return with("reopen"); }
    Json operator()(ShowState /*show*/) const { return with("state"); }
    Json operator()(Hint /*hint*/) const { return with("hint"); }
    Json operator()(ShowSolution /*show*/) const { return with("solution"); }
    Json operator()(const Set& set) const { return with("set", {{"key", set.key}, {"value", set.value}}); }
    Json operator()(Quit /*quit*/) const { return with("quit"); }
    Json operator()(const Garbled& /*garbled*/) const { return {}; }
};

}  // namespace

Request read_command(std::string_view text, std::size_t frontend) {
    Sender sender{frontend};
    try {
        const Json json = parse(text);
        if (json.contains("id")) sender.id = text_of(json["id"]);
        Command command = command_in(json);
        return Request{std::move(command), sender};
    } catch (const Problem& problem) {
        return Request{Garbled{problem.phrase}, sender};
    }
}

Json json_of(const Command& command) { return std::visit(CommandWriter{}, command); }

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace pegboard
