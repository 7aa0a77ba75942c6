#include "common/file_menu.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <cstdlib>
#include <set>

namespace pegboard::frontend {

std::filesystem::path first_folder() {
    const char* home = std::getenv("HOME");
    if (home == nullptr) home = std::getenv("USERPROFILE");
    return home == nullptr ? "/" : home;
}

std::vector<Item> file_menu(const Model& model, const std::filesystem::path& folder) {
    std::set<std::filesystem::path> files;
    std::set<std::filesystem::path> folders;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (entry.path().filename().string().starts_with('.')) continue;
        const std::string extension = boost::to_lower_copy(entry.path().extension().string(), std::locale::classic());
        if (entry.is_directory(error)) folders.insert(entry);
        else if (extension == ".yaml" || extension == ".yml") files.insert(entry);
    }
    // Windows has no folder above its drives.
    for (std::string drive = "A:/"; folder.has_root_name() && !folder.has_relative_path() && drive[0] <= 'Z';
         ++drive[0])
        if (drive != folder && std::filesystem::is_directory(drive, error)) folders.insert(drive);
    // Anybody may have named a file.
    const auto shown = [](const std::filesystem::path& path) {
        std::string text = path.string();
        std::ranges::replace_if(
            text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, '?');
        return text;
    };
    std::vector<Item> items{
        {.label = model.text("files.up"), .command = {{"folder", folder.parent_path()}}, .emblem = "back"}};
    for (const auto& file : files)
        items.push_back(
            {.label = shown(file.filename()), .command = {{"command", "open"}, {"file", file}}, .emblem = "puzzles"});
    for (const auto& inner : folders)
        items.push_back({.label = shown(inner.has_filename() ? inner.filename() : inner.root_name()) + '/',
                         .command = {{"folder", inner}},
                         .emblem = "files"});
    for (Item& item : items) item.section = shown(folder);
    return items;
}

}  // namespace pegboard::frontend
