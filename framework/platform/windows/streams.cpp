#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>

#include "platform/native/system.hpp"

namespace pegboard::system {
namespace {

bool are_errors_unseen = false;

void use_utf8_and_escapes() {
    static const UINT input = GetConsoleCP();
    static const UINT output = GetConsoleOutputCP();
    std::atexit([] { SetConsoleCP(input), SetConsoleOutputCP(output); });
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE)
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool leads_nowhere(std::FILE* stream) { return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0; }

}  // namespace

void prepare_streams() {
    // A program with no console of its own prints on that of whoever started it, unless it is redirected.
    const bool has_attached = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    if (leads_nowhere(stdout)) std::freopen(has_attached ? "CONOUT$" : "NUL", "w", stdout);
    if (leads_nowhere(stderr)) {
        are_errors_unseen = !has_attached;
        std::error_code ignored;
        const Path log =
            std::filesystem::temp_directory_path(ignored) / ("pegboard-" + std::to_string(GetCurrentProcessId()));
        std::freopen(has_attached ? "CONOUT$" : log.string().c_str(), has_attached ? "w" : "w+D",
                     stderr);  // D: deleted at exit
        std::setvbuf(stderr, nullptr, _IONBF, 0);
    }
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (_isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
    use_utf8_and_escapes();
}

void show_unseen_errors() {
    if (!are_errors_unseen) return;
    std::array<char, 4096> text{};
    std::rewind(stderr);
    if (std::fread(text.data(), 1, text.size() - 1, stderr) > 0)
        MessageBoxA(nullptr, text.data(), "Pegboard", MB_ICONERROR);
}

bool has_reader_left() { return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE; }

}  // namespace pegboard::system
