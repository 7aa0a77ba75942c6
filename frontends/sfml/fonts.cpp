#include "sfml/fonts.hpp"

#include <span>

namespace pegboard::frontend {

SystemFonts::SystemFonts(std::string pattern, const std::string& language)
    : pattern_(std::move(pattern)), config_(FcInitLoadConfigAndFonts(), FcConfigDestroy) {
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
        FcConfigSubstitute(config_.get(), pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        if (FcFontSet* fonts = FcFontSort(config_.get(), pattern.get(), FcFalse, nullptr, &result))
            sorted_.at(bold ? 1 : 0).reset(fonts, FcFontSetDestroy);
    }
}

std::optional<FontFile> SystemFonts::best_with(char32_t character, bool bold) const {
    const auto& fonts = sorted_.at(bold ? 1 : 0);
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
            return FontFile{reinterpret_cast<const char*>(path), index & 0xFFFF};
    }
    return std::nullopt;
}

}  // namespace pegboard::frontend
