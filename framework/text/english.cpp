#include "text/english.hpp"

#include <array>

namespace pegboard {

std::span<const EnglishText> english_texts() {
    static constexpr auto text = [](std::string_view key, const char* english) { return EnglishText{key, english}; };
    static constexpr auto plural = [](std::string_view key, const char* one, const char* more) {
        return EnglishText{key, one, more};
    };
    static constexpr auto texts = std::to_array<EnglishText>({
#include "text/english.inc"
    });
    return texts;
}

}  // namespace pegboard
