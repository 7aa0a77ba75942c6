#include "web/address_file.hpp"

#include <fstream>
#include <random>

namespace pegboard::web {
namespace {

constexpr std::string_view hexadecimal = "0123456789abcdef";
constexpr std::size_t token_digits = 32;

std::string new_token() {
    std::random_device random;
    std::string token;
    while (token.size() < token_digits) token += hexadecimal[random() % 16];
    return token;
}

}  // namespace

AddressFile::AddressFile(const std::filesystem::path& file, bool renew) : file_(file) {
    std::error_code ignored;
    for (std::filesystem::path folder; const auto& part : file.parent_path()) {
        folder /= part;
        if (create_directory(folder, ignored)) permissions(folder, std::filesystem::perms::owner_all, ignored);
    }
    if (is_regular_file(file, ignored)) std::ifstream(file) >> std::setw(token_digits + 1) >> token_ >> port_;
    if (renew || token_.size() != token_digits || token_.find_first_not_of(hexadecimal) != std::string::npos)
        token_ = new_token();
}

void AddressFile::keep(std::uint16_t port) try {
    using std::filesystem::perms;
    if (exists(file_) && !is_regular_file(file_)) return;
    // A file of its own, since a lock may keep others from reading, and is lost whenever its file is closed.
    const std::string lock_file = file_.string() + ".lock";
    std::ofstream(lock_file, std::ios::app).close();
    lock_ = boost::interprocess::file_lock(lock_file.c_str());
    if (lock_.try_lock()) port_ = port;
    std::ofstream out(file_);
    permissions(file_, perms::owner_read | perms::owner_write);
    out << token_ << ' ' << port_ << '\n';
} catch (const std::exception&) {
    return;
}

}  // namespace pegboard::web
