// What each system does for the console, in platform/.
#pragma once

#include <optional>
#include <pegboard/frontend.hpp>

namespace pegboard::frontend {

/// Before other threads run. A terminal gets the characters of the user's locale, and a pipe always UTF-8.
void adopt_locale(bool is_on_terminal);
[[nodiscard]] bool locale_has(wchar_t character);
/// Every character of `text` is one that the locale has.
[[nodiscard]] std::string encoded(const std::wstring& text);
[[nodiscard]] std::string from_locale(const std::string& bytes);

/// Before curses starts. False if there is no terminal that it could work.
[[nodiscard]] bool prepare_terminal();
/// Once it has started.
[[nodiscard]] bool can_place_cursor();
/// The rows and columns, if they have changed and curses has not noticed.
[[nodiscard]] std::optional<std::pair<int, int>> new_terminal_size();
/// Sleeps until there is input or an event, or `timeout_ms` have passed. False if the terminal has gone.
[[nodiscard]] bool await_input(const plugin::Host& host, int timeout_ms);

}  // namespace pegboard::frontend
