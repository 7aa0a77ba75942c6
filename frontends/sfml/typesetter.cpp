#include "sfml/typesetter.hpp"

#include <utility>

namespace pegboard::frontend {

void Typesetter::suit(const std::string& language) {
    if (std::exchange(language_, language) == language) return;
    fonts_.suit(language);
    chosen_.clear();
}

const sf::Font* Typesetter::loaded(const FontName& file) {
    const auto [place, is_new] = loaded_.try_emplace(file);
    auto& [bytes, font] = place->second;
    if (!is_new) return &font;
    bytes = read_font(file);
    if (load(font, bytes)) return &font;
    loaded_.erase(place);
    return nullptr;
}

const sf::Font* Typesetter::font_for(char32_t character, bool bold) {
    const auto [place, is_new] = chosen_.try_emplace({character, bold});
    if (const auto file = is_new ? fonts_.best_with(character, bold) : std::nullopt) place->second = loaded(*file);
    return place->second;
}

std::vector<sf::Text> Typesetter::runs_of(const sf::String& text, unsigned size, bool bold) {
    std::vector<std::pair<const sf::Font*, sf::String>> runs;
    for (char32_t character : text) {
        if (character == U'\u00A0') character = ' ';  // SFML draws a speck for a no-break space
        const sf::Font* font = font_for(character, bold);
        if (font == nullptr) font = font_for('a', bold);
        if (font == nullptr) continue;
        if (runs.empty() || runs.back().first != font) runs.emplace_back(font, "");
        runs.back().second += sf::String::fromUtf32(&character, &character + 1);
    }
    std::vector<sf::Text> texts;
    for (const auto& [font, characters] : runs) texts.push_back(make_text(*font, characters, size));
    return texts;
}

}  // namespace pegboard::frontend
