// UTF-8 text as the characters of a terminal, some of which are two columns wide.
#pragma once

#include <string>
#include <vector>

namespace pegboard::frontend {

/// With a stand-in from ASCII for each character that the locale lacks.
[[nodiscard]] std::wstring shown(const std::string& text);
[[nodiscard]] std::string to_locale(const std::string& text);
[[nodiscard]] std::string narrowed(wchar_t character);
/// Where Greek's two small sigmas are one.
[[nodiscard]] std::string in_lower_case(const std::string& text);
/// The same, and with no accents, and with Turkish ı and İ as i.
[[nodiscard]] std::string without_accents(const std::string& text);

[[nodiscard]] int width_of(const std::string& text);
/// Cut short or padded with spaces.
[[nodiscard]] std::string fitted(const std::string& text, int width);
[[nodiscard]] std::vector<std::string> wrapped(const std::string& text, int width);

}  // namespace pegboard::frontend
