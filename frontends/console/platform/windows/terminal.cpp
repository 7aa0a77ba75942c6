// Not by curses, whose driver for Windows takes only ASCII keys and never hears of a new size.
#include "console/terminal.hpp"

#include <windows.h>

#include <boost/locale/encoding_utf.hpp>
#include <map>
#include <utility>

#include "console/characters.hpp"

namespace pegboard::frontend {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr WORD grey = FOREGROUND_RED | FOREGROUND_GREEN | FOREGROUND_BLUE;

struct Cell {
    /// Empty in the second column of a wide character.
    std::wstring text = L" ";
    WORD colours = grey;
    bool operator==(const Cell&) const = default;
};
using Row = std::vector<Cell>;

HANDLE screen = nullptr;
std::vector<Row> wanted;
std::vector<Row> on_screen;

SMALL_RECT visible_part() {
    CONSOLE_SCREEN_BUFFER_INFO facts{};
    GetConsoleScreenBufferInfo(screen, &facts);
    return facts.srWindow;
}

WORD colours_of(Style style) {
    static const std::map<Ink, WORD> inks{{Ink::plain, grey},
                                          {Ink::faint, FOREGROUND_INTENSITY},
                                          {Ink::peg, FOREGROUND_GREEN | FOREGROUND_BLUE},
                                          {Ink::selection, FOREGROUND_RED | FOREGROUND_GREEN},
                                          {Ink::accent, FOREGROUND_RED | FOREGROUND_BLUE},
                                          {Ink::good, FOREGROUND_GREEN},
                                          {Ink::bad, FOREGROUND_RED}};
    const int ink = inks.at(style.ink > Ink::faint && !wants_colour() ? Ink::plain : style.ink) |
                    (style.bold ? FOREGROUND_INTENSITY : 0);
    return static_cast<WORD>(style.reversed ? ink << 4 : ink);
}

void write_row(const Row& row) {
    for (auto cell = row.begin(); cell != row.end();) {
        const WORD colours = cell->colours;
        std::wstring run;
        for (; cell != row.end() && cell->colours == colours; ++cell) run += cell->text;
        SetConsoleTextAttribute(screen, colours);
        WriteConsoleW(screen, run.data(), static_cast<DWORD>(run.size()), nullptr, nullptr);
    }
}

std::optional<Input> input_for(const KEY_EVENT_RECORD& key) {
    static const std::map<WORD, Input> keys{{VK_UP, Key::up},          {VK_DOWN, Key::down},
                                            {VK_LEFT, Key::left},      {VK_RIGHT, Key::right},
                                            {VK_PRIOR, Key::page_up},  {VK_NEXT, Key::page_down},
                                            {VK_RETURN, Key::enter},   {VK_ESCAPE, Key::escape},
                                            {VK_BACK, Key::backspace}, {VK_F1, "?"}};
    const wchar_t typed = key.uChar.UnicodeChar;
    if (key.bKeyDown == FALSE) return std::nullopt;
    if (key.wVirtualKeyCode == VK_TAB) return (key.dwControlKeyState & SHIFT_PRESSED) != 0 ? Key::back_tab : Key::tab;
    if (keys.contains(key.wVirtualKeyCode)) return keys.at(key.wVirtualKeyCode);
    if (typed == '\f') return Repaint{};
    return typed < ' ' ? std::nullopt : std::optional<Input>(narrowed(typed));
}

std::optional<Input> input_for(const MOUSE_EVENT_RECORD& mouse, bool& is_down) {
    if (mouse.dwEventFlags == MOUSE_WHEELED) return static_cast<LONG>(mouse.dwButtonState) > 0 ? Key::up : Key::down;
    const bool down = (mouse.dwButtonState & FROM_LEFT_1ST_BUTTON_PRESSED) != 0;
    if (std::exchange(is_down, down) == down) return std::nullopt;
    const SMALL_RECT visible = visible_part();
    return Pointer{mouse.dwMousePosition.Y - visible.Top, mouse.dwMousePosition.X - visible.Left, down};
}

}  // namespace

struct Terminal::State {
    std::shared_ptr<void> restoring;
    bool is_button_down = false;
};

std::optional<Terminal> Terminal::open() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(input, &mode) == FALSE) return std::nullopt;
    screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                       CONSOLE_TEXTMODE_BUFFER, nullptr);
    if (SetConsoleActiveScreenBuffer(screen) == FALSE) return std::nullopt;
    Terminal terminal;
    terminal.state_ = std::make_shared<State>();
    terminal.state_->restoring.reset(screen, [input, mode](HANDLE own) {
        SetConsoleActiveScreenBuffer(GetStdHandle(STD_OUTPUT_HANDLE));
        CloseHandle(own);
        SetConsoleMode(input, mode);
    });
    SetConsoleMode(input, ENABLE_PROCESSED_INPUT | ENABLE_MOUSE_INPUT | ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS);
    SetConsoleMode(screen, 0);  // so that the last column does not wrap
    const CONSOLE_CURSOR_INFO hidden{1, FALSE};
    SetConsoleCursorInfo(screen, &hidden);
    return terminal;
}

bool Terminal::wait(const plugin::Host& host, int timeout_ms) {
    const std::shared_ptr<void> event(CreateEventW(nullptr, FALSE, FALSE, nullptr), CloseHandle);
    const auto waking = host.on_event([&] { SetEvent(event.get()); });
    const std::array handles{GetStdHandle(STD_INPUT_HANDLE), event.get()};
    DWORD count = 0;
    return WaitForMultipleObjects(2, handles.data(), FALSE, static_cast<DWORD>(timeout_ms)) != WAIT_FAILED &&
           GetNumberOfConsoleInputEvents(handles[0], &count) != FALSE;
}

std::optional<Input> Terminal::next_input() const {
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    std::optional<Input> input;
    INPUT_RECORD record{};
    for (DWORD count = 0; !input && GetNumberOfConsoleInputEvents(console, &count) != FALSE && count > 0;) {
        ReadConsoleInputW(console, &record, 1, &count);
        if (record.EventType == KEY_EVENT) input = input_for(record.Event.KeyEvent);
        if (record.EventType == MOUSE_EVENT) input = input_for(record.Event.MouseEvent, state_->is_button_down);
        if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) input = Repaint{};
    }
    return input;
}

int Terminal::rows() { return visible_part().Bottom - visible_part().Top + 1; }
int Terminal::columns() { return visible_part().Right - visible_part().Left + 1; }
void Terminal::wipe() { wanted.assign(rows(), Row(columns())); }

void Terminal::copy(const std::string& text) {
    const std::wstring wide = utf_to_utf<wchar_t>(text);
    HGLOBAL memory = GlobalAlloc(GHND, (wide.size() + 1) * sizeof(wchar_t));
    if (memory == nullptr) return;
    wide.copy(static_cast<wchar_t*>(GlobalLock(memory)), wide.size());
    GlobalUnlock(memory);
    OpenClipboard(GetConsoleWindow());
    EmptyClipboard();
    if (SetClipboardData(CF_UNICODETEXT, memory) == nullptr) GlobalFree(memory);
    CloseClipboard();
}

void Terminal::put(int row, int column, const std::string& text, Style style) {
    if (row < 0 || row >= std::ssize(wanted) || column < 0 || column >= std::ssize(wanted[row])) return;
    Row& cells = wanted[row];
    const int end = std::min(column + width_of(text), static_cast<int>(cells.size()));
    // No half of a wide character may be left at either end.
    if (cells[column].text.empty()) cells[column - 1].text = L" ";
    if (end < std::ssize(cells) && cells[end].text.empty()) cells[end].text = L" ";
    int last = column;
    for (const char32_t character : utf_to_utf<char32_t>(fitted(text, end - column))) {
        const int width = width_of(utf_to_utf<char>(&character, &character + 1));
        std::fill_n(cells.begin() + column, width, Cell{L"", colours_of(style)});
        if (width > 0) last = std::exchange(column, column + width);
        cells[last].text += utf_to_utf<wchar_t>(&character, &character + 1);
    }
}

void Terminal::show(bool afresh) {
    on_screen.resize(wanted.size());
    const SMALL_RECT visible = visible_part();
    for (std::size_t row = 0; row < wanted.size(); ++row) {
        if (std::exchange(on_screen[row], wanted[row]) == wanted[row] && !afresh) continue;
        SetConsoleCursorPosition(screen, {visible.Left, static_cast<SHORT>(visible.Top + row)});
        write_row(wanted[row]);
    }
}

}  // namespace pegboard::frontend
