#include <windows.h>

#include <array>
#include <boost/locale/encoding_utf.hpp>

#include "common/line_input.hpp"

namespace pegboard::frontend {

std::string LineInput::read_some() {
    constexpr DWORD most = 1 << 13;
    constexpr wchar_t control_z = 26;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD size = 0;
    // Read as bytes, a console of Windows 10 gives nothing but ASCII.
    if (std::array<wchar_t, most> typed{}; ReadConsoleW(input, typed.data(), most, &size, nullptr) != FALSE)
        return typed[0] == control_z ? "" : boost::locale::conv::utf_to_utf<char>(typed.data(), typed.data() + size);
    std::array<char, most> chunk{};
    ReadFile(input, chunk.data(), most, &size, nullptr);
    return {chunk.data(), size};
}

}  // namespace pegboard::frontend
