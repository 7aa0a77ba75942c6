#include "text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/utf.hpp>
#include <iterator>

namespace pegboard {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

constexpr char32_t replacement = U'\uFFFD';

bool is_control(char32_t c) {
    const bool reorders_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || reorders_text || c == 0xFFFE || c == 0xFFFF;
}

/// Each starts with an ASCII character, and goes on with Greek, Cyrillic and typographic look-alikes.
constexpr std::array<std::u32string_view, 23> look_alikes{
    U"aΑαАа", U"bΒβВ", U"cСсϲϹ",     U"eΕεЕе",    U"hΗН",     U"iΙιІі", U"jЈј", U"kΚκКк",
    U"mΜМ",   U"nΝ",   U"oΟοόΌОоօՕ", U"pΡρРр",    U"sЅѕ",     U"tΤτТ",  U"vν",  U"xΧχХх×",
    U"yΥУу",  U"zΖ",   U".·․∙⋅",     U"-‐‑‒–—―−", U"\"“”„«»", U"'‘’",   U"_ˍ‗"};

}  // namespace

std::u32string to_utf32(std::string_view text) {
    std::u32string result;
    result.reserve(text.size());
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        const auto* const start = next;
        const char32_t character = Utf8::decode(next, end);
        const bool valid = boost::locale::utf::is_valid_codepoint(character);
        result += valid ? character : replacement;
        if (!valid) next = start + 1;
    }
    return result;
}

std::string to_utf8(std::u32string_view text) {
    std::string result;
    for (const char32_t character : text) Utf8::encode(character, std::back_inserter(result));
    return result;
}

std::string printable(std::string_view text, std::size_t max_length) {
    std::u32string characters = to_utf32(text);
    if (characters.size() > max_length) characters = characters.substr(0, max_length - 1) + U'…';
    for (char32_t& character : characters)
        if (is_control(character)) character = character == '\t' || character == '\n' ? ' ' : replacement;
    return to_utf8(characters);
}

bool is_letter(char32_t character) {
    return *utf8proc_category_string(static_cast<utf8proc_int32_t>(character)) == 'L';
}

bool is_wide(char32_t character) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)) == 2; }

std::string slug_of(std::string_view name) {
    constexpr std::size_t longest = 32;
    std::u32string slug;
    for (const char32_t character : to_utf32(name).substr(0, longest)) {
        const auto lower = utf8proc_tolower(static_cast<utf8proc_int32_t>(character));
        const bool is_kept = std::string_view("LMN").find(*utf8proc_category_string(lower)) != std::string_view::npos;
        if (is_kept || (!slug.empty() && slug.back() != '-')) slug += is_kept ? static_cast<char32_t>(lower) : U'-';
    }
    return boost::trim_right_copy_if(to_utf8(slug), boost::is_any_of("-"));
}

char32_t folded(char32_t character) {
    if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
    if (character < 0x80) return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    for (const auto group : look_alikes)
        if (group.find(character) != std::u32string_view::npos) return group.front();
    return character;
}

std::string folded(std::string_view text) {
    std::u32string characters = to_utf32(trimmed(text));
    for (char32_t& character : characters) character = folded(character);
    return to_utf8(characters);
}

std::string with_plain_i(std::string_view text) {
    std::string result = folded(text);
    for (const char* other : {"ı", "İ", "i\u0307"}) boost::replace_all(result, other, "i");
    return result;
}

std::string trimmed(std::string_view text) {
    return boost::trim_copy_if(std::string(text), boost::is_any_of(" \t\r\n"));
}

}  // namespace pegboard
