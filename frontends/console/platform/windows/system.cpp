// The host has set the console to UTF-8.
#include "console/system.hpp"

#include <windows.h>

#include <array>
#include <boost/locale/encoding_utf.hpp>

namespace pegboard::frontend {

void adopt_locale(bool /*is_on_terminal*/) {}
bool locale_has(wchar_t /*character*/) { return true; }
std::string encoded(const std::wstring& text) { return boost::locale::conv::utf_to_utf<char>(text); }
std::string from_locale(const std::string& bytes) { return bytes; }

bool prepare_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != FALSE && _putenv("TERM=#win32con") == 0;
}

bool can_place_cursor() { return true; }
std::optional<std::pair<int, int>> new_terminal_size() { return std::nullopt; }

bool await_input(const plugin::Host& host, int timeout_ms) {
    const std::shared_ptr<void> event(CreateEventW(nullptr, FALSE, FALSE, nullptr), CloseHandle);
    const auto waking = host.on_event([&] { SetEvent(event.get()); });
    const std::array handles{GetStdHandle(STD_INPUT_HANDLE), event.get()};
    return WaitForMultipleObjects(2, handles.data(), FALSE, static_cast<DWORD>(timeout_ms)) != WAIT_FAILED;
}

}  // namespace pegboard::frontend
