#pragma once

#include <map>

#include "sfml/fonts.hpp"
#include "sfml/versions.hpp"

namespace pegboard::frontend {

/// Sets each character in the best font that has it.
class Typesetter {
public:
    Typesetter(SystemFonts fonts, std::string language) : fonts_(std::move(fonts)), language_(std::move(language)) {}

    void suit(const std::string& language);
    [[nodiscard]] bool can_draw(char32_t character) { return font_for(character, false) != nullptr; }
    /// One for each run of characters in one font. What no font has is shown as a box.
    [[nodiscard]] std::vector<sf::Text> runs_of(const sf::String& text, unsigned size, bool bold);

private:
    struct Loaded {
        std::string bytes;
        sf::Font font;
    };

    [[nodiscard]] const sf::Font* font_for(char32_t character, bool bold);
    [[nodiscard]] const sf::Font* loaded(const FontName& file);

    SystemFonts fonts_;
    std::string language_;
    std::map<FontName, Loaded> loaded_;
    std::map<std::pair<char32_t, bool>, const sf::Font*> chosen_;
};

}  // namespace pegboard::frontend
