// The encoding of the terminal's characters. Each system has its own way, in platform/.
#pragma once

#include <string>

namespace pegboard::frontend {

/// Before other threads run. A terminal gets the characters of the user's locale, and a pipe always UTF-8.
void adopt_locale(bool is_on_terminal);
[[nodiscard]] bool locale_has(wchar_t character);
/// Every character of `text` is one that the locale has.
[[nodiscard]] std::string encoded(const std::wstring& text);
[[nodiscard]] std::string from_locale(const std::string& bytes);

}  // namespace pegboard::frontend
