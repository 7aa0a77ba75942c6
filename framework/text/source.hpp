#pragma once

#include <string_view>

#include "platform/files.hpp"
#include "text/phrase.hpp"

namespace pegboard {

inline constexpr std::size_t max_file_size = std::size_t{1} << 20;

/// A text file as clean UTF-8 lines, whatever its line ends and kinds of space.
class Source {
public:
    /// Throws a Problem if `bytes` are too many, or are neither UTF-8 nor what their byte order mark names.
    Source(std::string name, std::string_view bytes, std::size_t limit = max_file_size);

    [[nodiscard]] static Source read(const Files& files, const Path& file, std::size_t limit = max_file_size);

    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }
    [[nodiscard]] std::size_t limit() const { return limit_; }

    /// The place of a byte in a line, both counted from 0.
    [[nodiscard]] Place place(std::size_t line, std::size_t byte) const;
    [[nodiscard]] Place place_of_character(std::size_t line, std::size_t character) const;

private:
    std::string name_;
    std::size_t limit_;
    std::vector<std::string> lines_{1};
};

}  // namespace pegboard
