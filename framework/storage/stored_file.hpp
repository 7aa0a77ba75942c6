// What the files that hold a player's progress share, so that whatever is written can be read, and nothing is lost.
#pragma once

#include "platform/platform.hpp"
#include "text/yaml.hpp"

namespace YAML {
class Emitter;
}

namespace pegboard {

inline constexpr std::size_t max_stored_size = std::size_t{64} << 20;

/// Whether it is meant as one of these files, rather than as one that people type.
[[nodiscard]] inline bool is_stored(const Yaml& root) {
    return root.kind == Yaml::Kind::map && root.find("format") != nullptr;
}

/// Throws a Problem unless `root` has one of the `known` formats.
void check_format(const Yaml& root, std::initializer_list<unsigned> known);

/// Text to emit. It is escaped if it has a character that reading would tidy away, such as a direction mark.
struct Verbatim {
    const std::string& text;
};
YAML::Emitter& operator<<(YAML::Emitter& out, Verbatim value);

/// Gives `file` to `read`, if it is there. A damaged file is moved aside, with a warning. One that cannot be read or is
/// of a newer format is left as it is, and a Problem is thrown.
void read_or_set_aside(const Platform& platform, const Path& file, const std::function<void(const Yaml&)>& read,
                       Warnings& warnings);

/// The same for a Value with a `read`. Without a file it is an empty one.
template <class Value>
[[nodiscard]] Value read_stored(const Platform& platform, const Path& file, Warnings& warnings) {
    Value value;
    read_or_set_aside(
        platform, file, [&](const Yaml& root) { value = Value::read(root); }, warnings);
    return value;
}

[[nodiscard]] Problem cannot_write(const Path& file, const std::error_code& cause);

}  // namespace pegboard
