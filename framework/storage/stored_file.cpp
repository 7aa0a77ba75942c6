#include "storage/stored_file.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>

#include <algorithm>

#include "text/words.hpp"

namespace pegboard {

void check_format(const Yaml& root, std::initializer_list<unsigned> known) {
    const Yaml& format = root.at("format");
    const auto number = to_number<unsigned long long>(format.text());
    if (!number || *number == 0) format.refuse({"yaml.expected_number"});
    if (std::ranges::count(known, *number) == 0) format.refuse({"store.newer_format", {{"format", *number}}});
}

YAML::Emitter& operator<<(YAML::Emitter& out, Verbatim value) {
    if (Source("", value.text).lines() != std::vector{value.text}) out << YAML::DoubleQuoted << YAML::EscapeNonAscii;
    return out << value.text;
}

void read_or_set_aside(const Platform& platform, const Path& file, const std::function<void(const Yaml&)>& read,
                       Warnings& warnings) {
    const Files& files = platform.folders.files;
    try {
        if (files.has(file)) read(parse_yaml(Source::read(files, file, max_stored_size)));
    } catch (const Problem& problem) {
        if (problem.phrase.key == "store.newer_format" || problem.phrase.key == "file.unreadable") throw;
        Path aside = file.string() + ".damaged";
        for (int copy = 2; files.has(aside); ++copy) aside = file.string() + ".damaged-" + std::to_string(copy);
        try {
            platform.store.rename(file, aside);
        } catch (const std::system_error& error) {
            throw cannot_write(aside, error.code());
        }
        warnings.emplace_back(Phrase{"store.set_aside", {{"file", aside.string()}}});
    }
}

Problem cannot_write(const Path& file, const std::error_code& cause) {
    if (cause == Store::busy) return Problem({"store.busy"});
    if (cause == Store::refused) return Problem({"store.refused"});
    return Problem({"store.cannot_write", {{"file", file.string()}, {"cause", cause.message()}}});
}

}  // namespace pegboard
