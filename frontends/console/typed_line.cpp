#include "console/typed_line.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "console/characters.hpp"

namespace pegboard::frontend {
namespace {

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(in_lower_case(text));
    return {std::istream_iterator<std::string>(stream), {}};
}

/// The control that `word` names, in English or in the player's language.
std::string control_called(const std::string& word, const Model& model) {
    constexpr std::string_view section = "words.";
    for (const auto& [key, text] : model.texts) {
        if (!key.starts_with(section)) continue;
        const auto words = words_of(text);
        if (key.substr(section.size()) == word || std::ranges::find(words, word) != words.end())
            return key.substr(section.size());
    }
    return "";
}

/// Reads "d2", "d2-d4", "d2 d4", "d2-d4-f4" and several of those. A comma or a space between chains parts them.
std::vector<Json> commands_for_holes(std::string text) {
    for (const std::string_view arrow : {" to ", "->", "→", "–", "—", ">"})
        for (auto at = text.find(arrow); at != std::string::npos; at = text.find(arrow, at))
            text.replace(at, arrow.size(), "-");
    for (const std::string_view spaced : {" -", "- "})
        for (auto at = text.find(spaced); at != std::string::npos; at = text.find(spaced)) text.replace(at, 2, "-");
    std::ranges::replace(text, ',', ' ');
    const bool has_chains = text.find('-') != std::string::npos;

    std::vector<Json> commands;
    for (std::string chain : has_chains ? words_of(text) : std::vector{text}) {
        std::ranges::replace(chain, '-', ' ');
        const auto holes = words_of(chain);
        const auto is_name = [](const std::string& word) {
            return word.size() < 6 && word.back() >= '0' && word.back() <= '9';
        };
        if (holes.size() < (has_chains ? 2 : 1) || !std::ranges::all_of(holes, is_name)) return {};
        if (holes.size() == 1) commands.push_back({{"command", "select"}, {"hole", holes[0]}});
        for (std::size_t i = 1; i < holes.size(); ++i)
            commands.push_back({{"command", "jump"}, {"from", holes[i - 1]}, {"to", holes[i]}});
    }
    return commands;
}

std::string help_text(const Model& model) {
    std::string text;
    for (const auto& [title, lines] :
         {model.help.front(), {model.text("lines.title"), {model.text("lines.help")}}, model.help.back()}) {
        text += '\n' + title + '\n';
        for (const std::string& line : lines) text += line + '\n';
    }
    return text;
}

std::string menu_text(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) {
        const Json command = Json::parse(item.command);
        const std::string word = command.value("board", command.value("game", command.value("value", "")));
        text += (item.current ? "* " : "  ") + item.label +
                (word.empty() || word == item.label ? "" : " [" + word + ']') +
                (item.detail.empty() ? "" : ": " + item.detail) + '\n';
    }
    return text;
}

Meaning meaning_with(const std::string& id, const std::string& argument, const Model& model) {
    if (const auto menu = model.menus.find(id); menu != model.menus.end())
        for (const Item& item : menu->second)
            if (!item.current && words_of(item.label) == words_of(argument)) return {{Json::parse(item.command)}};
    if (id == "board") return {{{{"command", "reset"}, {"board", argument}}}};
    if (id == "game" || id == "position") return {{{{"command", "reset"}, {"game", argument}}}};
    if (id == "lang" || id == "theme" || id == "coach")
        return {{{{"command", "set"}, {"key", id}, {"value", argument}}}};
    return {{}, model.text("lines.not_understood") + '\n'};
}

}  // namespace

Meaning meaning_of(const std::string& line, const Model& model) {
    constexpr std::size_t max_length = 8000;
    if (line.size() > max_length) return {{}, model.text("lines.too_long") + '\n'};
    auto words = words_of(line);
    if (!words.empty() && words[0].starts_with('#')) return {};
    const auto labelled =
        std::ranges::find(model.controls, words, [](const Control& control) { return words_of(control.label); });
    if (labelled != model.controls.end()) words = {labelled->id};
    const std::string id = words.empty() ? "" : control_called(words[0], model);
    if (id.empty()) {
        const auto commands = commands_for_holes(line);
        return {commands, commands.empty() ? model.text("lines.not_understood") + '\n' : ""};
    }
    if (words.size() > 1) {
        std::string argument;  // as it was typed
        std::getline(std::istringstream(line) >> argument >> std::ws, argument);
        return meaning_with(id, argument, model);
    }
    if (id == "quit") return {{{{"command", "quit"}}}};
    if (id == "random" || id == "classic") return meaning_with("game", id, model);
    if (const auto menu = model.menus.find(id); menu != model.menus.end()) return {{}, menu_text(menu->second)};
    const Control* control = model.control(id);
    if (control == nullptr || control->command.empty()) return {{}, help_text(model)};
    return {{Json::parse(control->command)}};
}

}  // namespace pegboard::frontend
