#pragma once

#include "platform/platform.hpp"

namespace pegboard {

/// The machine's own file system.
class Disk final : public Files, public Store {
public:
    [[nodiscard]] static std::string read_standard_input(std::size_t enough);

    [[nodiscard]] std::string read(const Path& file, std::size_t enough) const override;
    [[nodiscard]] std::vector<Path> list(const Path& folder) const override;
    [[nodiscard]] Stamp stamp(const Path& path) const override;
    void replace(const Path& file, const Contents& contents, IfBusy if_busy) override;
    void remove(const Path& file) override;
    void rename(const Path& file, const Path& to) override;
};

}  // namespace pegboard
