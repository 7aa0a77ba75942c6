#pragma once

#include <memory>
#include <optional>
#include <string>

namespace pegboard::frontend {

/// As the system knows it.
struct FontName {
    std::string name;
    /// Which of the fonts that have that name.
    int index = 0;

    friend auto operator<=>(const FontName&, const FontName&) = default;
};

/// The bytes of its file. SFML opens only the first font of a collection, so there its header is changed to start with
/// this.
[[nodiscard]] std::string read_font(const FontName& font);

/// The system's fonts, by how well they suit some families, with commas between them, and a language. See platform/.
class SystemFonts {
public:
    SystemFonts(std::string pattern, const std::string& language);

    /// Japanese and Chinese share characters, and draw some of them differently.
    void suit(const std::string& language);
    [[nodiscard]] std::optional<FontName> best_with(char32_t character, bool bold) const;

private:
    std::string pattern_;
    struct Sorted;
    std::shared_ptr<Sorted> sorted_;
};

}  // namespace pegboard::frontend
