#include "settings/theme.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "text/words.hpp"
#include "text/yaml.hpp"

namespace pegboard {
namespace {

/// By their names. The user's file wins where two have one name.
std::map<std::string, Path> theme_files(const Folders& folders) {
    std::map<std::string, Path> files;
    for (const Path& folder : {folders.config, folders.user_config})
        for (const Path& file : folders.files.yaml_in(folder / "themes"))
            files[folded(printable(file.stem().string()))] = file;
    return files;
}

std::string read_colour(const Yaml& value) {
    std::string digits = folded(value.text());
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos)
        value.refuse({"yaml.expected_colour"});
    return '#' + digits;
}

}  // namespace

std::vector<std::string> theme_names(const Folders& folders) {
    std::vector<std::string> names{system_theme, "dark", "light", "contrast"};
    for (const auto& [name, file] : theme_files(folders))
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    return names;
}

std::map<std::string, std::string> read_theme(const Folders& folders, const std::string& name) {
    const Path base = folders.config / "themes" / "dark.yaml";
    const Path file = theme_files(folders)[name];
    std::map<std::string, std::string> colours;
    for (const Path& each : file.empty() || file == base ? std::vector{base} : std::vector{base, file}) {
        const Yaml root = read_yaml(folders.files, each);
        std::vector<std::string> known;
        for (const auto& [key, colour] : colours) known.push_back(key);
        if (each != base) root.allow_only(known);
        for (std::size_t i = 0; i < root.map().keys.size(); ++i)
            colours[folded(root.keys[i].scalar)] = read_colour(root.items[i]);
    }
    return colours;
}

}  // namespace pegboard
