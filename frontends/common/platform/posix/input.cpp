#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "common/line_input.hpp"

namespace pegboard::frontend {

std::string LineInput::read_some() {
    std::array<char, 1 << 14> chunk{};
    for (pollfd input{STDIN_FILENO, POLLIN, 0};; poll(&input, 1, -1)) {
        const auto size = read(STDIN_FILENO, chunk.data(), chunk.size());
        if (size >= 0) return {chunk.data(), static_cast<std::size_t>(size)};
        if (errno != EINTR && errno != EAGAIN) return "";
    }
}

}  // namespace pegboard::frontend
