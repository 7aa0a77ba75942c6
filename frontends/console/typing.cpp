#include "console/typing.hpp"

#include <algorithm>

#include "console/characters.hpp"
#include "console/typed_line.hpp"

namespace pegboard::frontend {

bool Typing::take(const std::string& character) {
    constexpr std::size_t max_length = 8000;
    const Model& model = session_.model;
    const std::string key = in_lower_case(character);
    const bool starts_a_name =
        std::ranges::any_of(model.holes, [&](const Hole& hole) { return hole.name.starts_with(key); });
    if (line) {
        if (line->size() < max_length) *line += character;
    } else if (session_.popup.empty() &&
               (character == ":" || (starts_a_name && model.control_with_key(key) == nullptr))) {
        line = character == ":" ? "" : character;
    }
    return line.has_value();
}

bool Typing::take(Key key) {
    if (!line) return false;
    if (key == Key::backspace) {
        drop_last_character(*line);
    } else if (key != Key::enter || line->empty()) {
        line.reset();
        return key == Key::escape || key == Key::enter;
    } else if (const Meaning meaning = meaning_of(*line, session_.model);
               meaning.commands.empty() || !meaning.then_list.empty()) {
        session_.model.rejection = session_.model.text("typing");
    } else {
        unsent_.assign(meaning.commands.begin(), meaning.commands.end());
        line->clear();
        send_next();
    }
    return true;
}

void Typing::on_event(const std::string& name) {
    if (name == "rejected") unsent_.clear();
    if (name == "state") send_next();
}

void Typing::send_next() {
    if (unsent_.empty()) return;
    host_.send(unsent_.front());
    unsent_.pop_front();
}

}  // namespace pegboard::frontend
