#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <clocale>
#include <cwchar>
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

bool is_utf8(std::string_view text) {
    for (const char *next = text.data(), *end = next + text.size(); next != end;)
        if (!boost::locale::utf::is_valid_codepoint(Utf8::decode(next, end))) return false;
    return true;
}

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

bool is_wide(char32_t character) {
    if (character < 0x80) return false;
    static auto* const unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const before = uselocale(unicode);
    const int columns = wcwidth(static_cast<wchar_t>(character));
    uselocale(before);
    return columns == 2;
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

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace pegboard
