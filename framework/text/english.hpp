#pragma once

#include <span>
#include <string_view>

namespace pegboard {

/// What a key says in English. To gettext these are a message's context, its id and its plural.
struct EnglishText {
    std::string_view key;
    const char* text;
    /// Null if it does not depend on a count.
    const char* plural = nullptr;
};

[[nodiscard]] std::span<const EnglishText> english_texts();

}  // namespace pegboard
