#include "sfml/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <fstream>
#include <span>
#include <sstream>

namespace pegboard::frontend {

std::string read_font(const FontName& font) {
    std::string bytes = (std::ostringstream() << std::ifstream(font.name, std::ios::binary).rdbuf()).str();
    constexpr std::size_t offsets = 12;
    const std::size_t wanted = offsets + 4 * static_cast<std::size_t>(font.index);
    if (bytes.starts_with("ttcf") && wanted + 4 <= bytes.size()) bytes.replace(offsets, 4, bytes.substr(wanted, 4));
    return bytes;
}

struct SystemFonts::Sorted {
    std::shared_ptr<FcConfig> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
    /// The regular ones, and the bold.
    std::array<std::shared_ptr<FcFontSet>, 2> fonts;
};

SystemFonts::SystemFonts(std::string pattern, const std::string& language)
    : pattern_(std::move(pattern)), sorted_(std::make_shared<Sorted>()) {
    suit(language);
}

void SystemFonts::suit(const std::string& language) {
    const std::unique_ptr<FcChar8, decltype(&FcStrFree)> tag(
        FcLangNormalize(reinterpret_cast<const FcChar8*>(language.c_str())), FcStrFree);
    for (const bool bold : {false, true}) {
        const std::string name = pattern_ + (bold ? ":bold" : "");
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
            FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())), FcPatternDestroy);
        if (!pattern) return;
        if (tag) FcPatternAddString(pattern.get(), FC_LANG, tag.get());
        FcConfigSubstitute(sorted_->config.get(), pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        if (FcFontSet* fonts = FcFontSort(sorted_->config.get(), pattern.get(), FcFalse, nullptr, &result))
            sorted_->fonts.at(bold ? 1 : 0).reset(fonts, FcFontSetDestroy);
    }
}

std::optional<FontName> SystemFonts::best_with(char32_t character, bool bold) const {
    const auto& fonts = sorted_->fonts.at(bold ? 1 : 0);
    if (!fonts) return std::nullopt;
    for (FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont))) {
        FcCharSet* characters = nullptr;
        FcChar8* path = nullptr;
        FcBool has_outlines = FcFalse;  // SFML cannot scale the others
        int index = 0;
        FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (has_outlines == FcTrue && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) == FcTrue &&
            FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch)
            return FontName{reinterpret_cast<const char*>(path), index & 0xFFFF};
    }
    return std::nullopt;
}

}  // namespace pegboard::frontend
