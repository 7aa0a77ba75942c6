#include "web/address_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <system_error>
#include <tuple>

namespace pegboard::web {
namespace {

constexpr std::string_view hexadecimal = "0123456789abcdef";
constexpr std::size_t token_digits = 32;

std::string new_token() {
    std::array<unsigned char, token_digits> random{};
    if (getentropy(random.data(), random.size()) != 0) throw std::system_error(errno, std::generic_category());
    std::string token;
    for (const unsigned char byte : random) token += hexadecimal[byte % 16];
    return token;
}

}  // namespace

AddressFile::AddressFile(const std::filesystem::path& file, bool renew) {
    std::filesystem::path folder;
    for (const auto& part : file.parent_path()) mkdir((folder /= part).c_str(), 0700);
    fd_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600);
    std::array<char, 64> text{};
    if (fchmod(fd_, 0600) == 0 && read(fd_, text.data(), text.size() - 1) > 0)
        std::istringstream(text.data()) >> token_ >> port_;
    if (renew || token_.size() != token_digits || token_.find_first_not_of(hexadecimal) != std::string::npos)
        token_ = new_token();
}

AddressFile::~AddressFile() { close(fd_); }

void AddressFile::keep(std::uint16_t port) {
    if (flock(fd_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) port_ = port;
    const std::string text = token_ + ' ' + std::to_string(port_) + '\n';
    if (pwrite(fd_, text.data(), text.size(), 0) > 0) std::ignore = ftruncate(fd_, std::ssize(text));
}

}  // namespace pegboard::web
