#include "platform/files.hpp"

#include <algorithm>

namespace pegboard {

std::vector<Path> Files::ending_in(const Path& folder, const std::vector<std::string>& extensions) const {
    std::vector<Path> files = list(folder);
    std::erase_if(files, [&](const Path& file) {
        std::string extension = file.extension().string();
        for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        return std::ranges::count(extensions, extension) == 0 || file.filename().string().starts_with('.');
    });
    std::ranges::sort(files);
    return files;
}

std::vector<std::string> stems(const std::vector<Path>& files) {
    std::vector<std::string> result(files.size());
    std::ranges::transform(files, result.begin(), [](const Path& file) { return file.stem().string(); });
    return result;
}

}  // namespace pegboard
