#include "text/language.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "text/unicode.hpp"
#include "text/words.hpp"
#include "text/yaml.hpp"

namespace pegboard {
namespace {

const std::string* blank_named(const Phrase& phrase, std::string_view name) {
    const auto found = std::ranges::find(phrase.blanks, name, &Phrase::Blank::name);
    return found == phrase.blanks.end() ? nullptr : &found->value;
}

}  // namespace

Language::Language(const Folders& folders, std::string code) : code_(std::move(code)) {
    files_.push_back(Source::read(folders.files, folders.languages() / (code_ + ".yaml")));
    if (code_ != fallback)
        files_.push_back(Source::read(folders.files, folders.languages() / (std::string(fallback) + ".yaml")));
}

const std::map<std::string, std::string>& Language::section(const std::string& name) const {
    if (const auto known = sections_.find(name); known != sections_.end()) return known->second;
    std::map<std::string, std::string> texts;
    for (const Source& file : files_) {
        const auto& lines = file.lines();
        const auto first = std::ranges::find_if(
            lines, [start = name + ':'](const std::string& line) { return line.starts_with(start); });
        if (first == lines.end()) continue;
        const auto end = std::find_if(first + 1, lines.end(),
                                      [](const std::string& line) { return line.find_first_not_of(" #") == 0; });
        const Yaml root = parse_yaml(file.part(first - lines.begin(), end - lines.begin()));
        for (const auto& [key, value] : root.at(name).flattened()) texts.emplace(key, trimmed(value->text()));
    }
    return sections_[name] = std::move(texts);
}

std::string Language::pattern_for(const Phrase& phrase) const {
    const auto dot = phrase.key.find('.');
    const auto& texts = section(phrase.key.substr(0, dot));
    const std::string key = phrase.key.substr(dot + 1);
    if (const auto plain = texts.find(key); plain != texts.end()) return plain->second;
    const std::string* count = blank_named(phrase, "count");
    const auto& plurals = section("plural");
    for (const char* form : {"zero", "one", "two", "few", "many", "other"}) {
        const auto text = texts.find(key + '.' + form);
        if (count == nullptr || !plurals.contains(form) || text == texts.end()) continue;
        for (const std::string& wildcard : split(plurals.at(form), " "))
            if (fnmatch(wildcard.c_str(), count->c_str(), 0) == 0) return text->second;
    }
    return phrase.key;
}

std::string Language::say(const Phrase& phrase) const {
    std::string text = pattern_for(phrase);
    for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
        const auto length = text.find('}', open) - open;
        const std::string name = text.substr(open + 1, length - 1);
        if (const std::string* value = blank_named(phrase, name)) {
            const std::string filling = printable(*value, name == "list" ? 4000 : 200);
            text.replace(open, length + 1, filling);
            open += filling.size();
        } else {
            ++open;
        }
    }
    for (const Phrase& next : phrase.sequel) text += ' ' + say(next);
    return text;
}

std::string Language::say(const Problem& problem) const {
    const auto& [file, line, column, excerpt, skipped] = problem.place;
    if (file.empty()) return say(problem.phrase);
    return printable(file) + ':' + std::to_string(line) + ':' + std::to_string(column) + ": " + say(problem.phrase);
}

std::string Language::report(const Problem& problem) const {
    constexpr std::size_t context = 60;

    const std::u32string line = to_utf32(problem.place.excerpt);
    const std::size_t caret = problem.place.column - 1 - problem.place.skipped;
    if (trimmed(problem.place.excerpt).empty() || caret > line.size()) return say(problem);
    const std::size_t skipped = caret - std::min(caret, context);
    return say(problem) + "\n  | " + printable(to_utf8(line.substr(skipped)), 2 * context) + "\n  | " +
           std::string(caret - skipped, ' ') + '^';
}

std::vector<std::string> language_codes(const Folders& folders) {
    return stems(folders.files.yaml_in(folders.languages()));
}

std::string language_for(const Folders& folders, std::string_view locales) {
    const auto codes = language_codes(folders);
    for (const std::string& locale : split(locales, ":"))
        if (std::string code = locale.substr(0, locale.find_first_of("_.@-")); std::ranges::count(codes, code) > 0)
            return code;
    return Language::fallback;
}

}  // namespace pegboard
