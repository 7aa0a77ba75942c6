#include "console/characters.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cstdlib>
#include <memory>

#include "common/wrapping.hpp"
#include "console/encoding.hpp"

namespace pegboard::frontend {
namespace {

using boost::locale::conv::utf_to_utf;

/// In pairs: each symbol that the console draws, and what stands in for it. Then Greek, letter by letter.
constexpr std::wstring_view stand_ins =
    L"●o◆O◉@◦_·.┆:→>↘\\↓v↙/←<↖\\↑^↗/✓+✗x»>«<‹[›]★*─-▸>▏_◎0⊗X━=╌-….–-•*\u00A0 "
    L"αaάaβvγgδdεeέeζzηiήiθ8ιiίiϊiΐiκkλlμmνnξxοoόoπpρrσsςsτtυyύyϋyφfχhψ4ωoώo"
    L"ΑAΆAΒVΓGΔDΕEΈEΖZΗIΉIΘ8ΙIΊIΚKΛLΜMΝNΞXΟOΌOΠPΡRΣSΤTΥYΎYΦFΧHΨ4ΩOΏO";

wchar_t showable(wchar_t character) {
    if (locale_has(character)) return character;
    const auto place = stand_ins.find(character);
    return place == std::wstring_view::npos ? L'?' : stand_ins[place + 1];
}

/// In its plainest form and in lower case, and with more of utf8proc's `options`.
std::string mapped(const std::string& text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    options |= UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str()), 0, &bytes,
                 static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    return bytes == nullptr ? text : reinterpret_cast<const char*>(bytes);
}

}  // namespace

std::string to_locale(const std::string& text) { return encoded(shown(text)); }

std::wstring shown(const std::string& text) {
    std::wstring wide = utf_to_utf<wchar_t>(text);
    std::ranges::transform(wide, wide.begin(), showable);
    return wide;
}

std::string narrowed(wchar_t character) { return utf_to_utf<char>(std::wstring(1, character)); }

std::string in_lower_case(const std::string& text) { return mapped(text, 0); }

std::string without_accents(const std::string& text) {
    return boost::replace_all_copy(mapped(text, UTF8PROC_STRIPMARK), "ı", "i");
}

int width_of(const std::string& text) {
    int width = 0;
    for (const char32_t character : utf_to_utf<char32_t>(shown(text)))
        width += utf8proc_charwidth(static_cast<int>(character));
    return width;
}

std::string fitted(const std::string& text, int width) {
    const bool too_long = width_of(text) > width;
    std::string result;
    for (const char32_t character : utf_to_utf<char32_t>(shown(text))) {
        const int needed = utf8proc_charwidth(static_cast<int>(character));
        if (needed > width - (too_long ? 1 : 0)) break;
        result += utf_to_utf<char>(&character, &character + 1);
        width -= needed;
    }
    if (too_long && width-- > 0) result += "…";
    return result.append(static_cast<std::size_t>(std::max(width, 0)), ' ');
}

std::vector<std::string> wrapped(const std::string& text, int width) { return wrapped(text, width, width_of); }

}  // namespace pegboard::frontend
