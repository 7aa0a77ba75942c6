#include "console/encoding.hpp"

#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <climits>
#include <clocale>
#include <cstring>

namespace pegboard::frontend {
namespace {

using boost::locale::conv::utf_to_utf;

/// The first of the variables that is set. With none, as in many containers, the terminal is all but sure to be UTF-8.
std::string wanted_locale() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != 0) return value;
    return "C.UTF-8";
}

}  // namespace

void adopt_locale(bool is_on_terminal) {
    const std::string name = wanted_locale();
    // A locale that names UTF-8 may not be installed.
    const bool is_utf8 = strcasestr(name.c_str(), "utf-8") != nullptr || strcasestr(name.c_str(), "utf8") != nullptr;
    std::setlocale(LC_CTYPE, is_utf8 || !is_on_terminal ? "C.UTF-8" : name.c_str());
}

bool locale_has(wchar_t character) { return !encoded({character}).empty(); }

std::string encoded(const std::wstring& text) {
    std::string bytes;
    for (std::array<char, MB_LEN_MAX> one{}; const wchar_t character : text)
        bytes.append(one.data(), static_cast<std::size_t>(std::max(std::wctomb(one.data(), character), 0)));
    return bytes;
}

std::string from_locale(const std::string& bytes) {
    std::wstring wide(bytes.size(), 0);
    const std::size_t length = std::mbstowcs(wide.data(), bytes.c_str(), wide.size());
    return length > wide.size() ? bytes : utf_to_utf<char>(wide.substr(0, length));
}

}  // namespace pegboard::frontend
