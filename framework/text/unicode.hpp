#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>

namespace pegboard {

/// Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::u32string to_utf32(std::string_view text);
[[nodiscard]] std::string to_utf8(std::u32string_view text);

/// Valid UTF-8 on one line, with nothing that a terminal would obey, cut short with "…" past `max_length` characters.
[[nodiscard]] std::string printable(std::string_view text, std::size_t max_length = std::string::npos);

/// Of any script.
[[nodiscard]] bool is_letter(char32_t character);

/// Whether it takes two columns of text, as an emoji does.
[[nodiscard]] bool is_wide(char32_t character);

/// Its letters and digits in lower case, with dashes between the words, for a file's name.
[[nodiscard]] std::string slug_of(std::string_view name);

/// The lower-case ASCII character that `character` looks like, or itself: Greek Ο gives o, and an en dash gives -.
[[nodiscard]] char32_t folded(char32_t character);

/// `text` folded and trimmed, so that words which look alike compare equal.
[[nodiscard]] std::string folded(std::string_view text);

/// Folded, and with Turkish ı and İ as i. `folded` keeps them apart, since two holes or files may differ by no more.
[[nodiscard]] std::string with_plain_i(std::string_view text);

/// The one of `things` with the name that was `typed`, or else the first whose name is like it.
[[nodiscard]] auto find_named(auto&& things, std::string_view typed, auto name_of) {
    const auto find_by = [&](auto form_of) {
        const auto form_of_name = [&](const auto& thing) { return form_of(std::invoke(name_of, thing)); };
        return std::ranges::find(things, form_of(typed), form_of_name);
    };
    auto found = find_by([](std::string_view name) { return std::string(name); });
    if (found == things.end()) found = find_by([](std::string_view name) { return folded(name); });
    return found == things.end() ? find_by(with_plain_i) : found;
}

[[nodiscard]] std::string trimmed(std::string_view text);

}  // namespace pegboard
