#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace pegboard {

using Path = std::filesystem::path;

/// What is at a path. It differs after any change.
struct Stamp {
    enum class Kind { nothing, file, other };

    Kind kind = Kind::nothing;
    std::uint64_t size = 0;
    /// Higher is later.
    std::int64_t written = 0;
    std::uint64_t version = 0;

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// Files to read, from any thread.
class Files {
public:
    virtual ~Files() = default;

    /// Stops soon after `enough` bytes. Throws std::system_error.
    [[nodiscard]] virtual std::string read(const Path& file, std::size_t enough) const = 0;
    /// Only ordinary files, so never a pipe that would block its reader. A missing folder has none.
    [[nodiscard]] virtual std::vector<Path> list(const Path& folder) const = 0;
    [[nodiscard]] virtual Stamp stamp(const Path& path) const = 0;

    [[nodiscard]] bool has(const Path& file) const { return stamp(file).kind == Stamp::Kind::file; }
    /// By name. Hidden files, such as editors' lock files, are left out.
    [[nodiscard]] std::vector<Path> ending_in(const Path& folder, const std::vector<std::string>& extensions) const;
    [[nodiscard]] std::vector<Path> yaml_in(const Path& folder) const { return ending_in(folder, {".yaml", ".yml"}); }
};

/// A name that anybody may have chosen, as that of a plain and visible file on every system. It may be empty.
[[nodiscard]] std::string safe_file_name(std::string name);

[[nodiscard]] std::vector<std::string> stems(const std::vector<Path>& files);

}  // namespace pegboard
