#pragma once

#include <fontconfig/fontconfig.h>

#include <array>
#include <memory>
#include <optional>
#include <string>

namespace pegboard::frontend {

struct FontFile {
    std::string path;
    /// Which of the fonts in a collection.
    int index = 0;

    friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// The system's fonts, by how well they suit a Fontconfig pattern and a language.
class SystemFonts {
public:
    SystemFonts(std::string pattern, const std::string& language);

    /// Japanese and Chinese share characters, and draw some of them differently.
    void suit(const std::string& language);
    [[nodiscard]] std::optional<FontFile> best_with(char32_t character, bool bold) const;

private:
    std::string pattern_;
    std::shared_ptr<FcConfig> config_;
    /// The regular ones, and the bold.
    std::array<std::shared_ptr<FcFontSet>, 2> sorted_;
};

}  // namespace pegboard::frontend
