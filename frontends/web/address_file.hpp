#pragma once

#include <boost/interprocess/sync/file_lock.hpp>
#include <cstdint>
#include <filesystem>
#include <string>

namespace pegboard::web {

/// The token and the port of the last run, so that open tabs and bookmarks work again. Where its file cannot be
/// written, each run has an address of its own.
class AddressFile {
public:
    AddressFile(const std::filesystem::path& file, bool renew);

    [[nodiscard]] const std::string& token() const { return token_; }
    /// 0 if there was none.
    [[nodiscard]] std::uint16_t last_port() const { return port_; }
    /// While an earlier copy of the game still runs, its port stays the one that is kept.
    void keep(std::uint16_t port);

private:
    std::filesystem::path file_;
    boost::interprocess::file_lock lock_;
    std::string token_;
    std::uint16_t port_ = 0;
};

}  // namespace pegboard::web
