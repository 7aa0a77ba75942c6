#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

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

std::string safe_file_name(std::string name) {
    name.erase(0, name.find_first_not_of("./\\"));
    std::ranges::replace_if(name, boost::is_any_of(R"(/\:*?"<>|)") || boost::is_from_range('\0', '\x1F'), '-');
    // Windows takes these for devices, whatever follows a dot.
    std::string word = boost::trim_copy(boost::to_lower_copy(name.substr(0, name.find('.')), std::locale::classic()));
    std::ranges::replace_if(word, boost::is_digit(), '1');
    constexpr std::array devices{"aux", "com1", "con", "conin$", "conout$", "lpt1", "nul", "prn"};
    return std::ranges::count(devices, word) > 0 ? "my-" + name : name;
}

std::vector<std::string> stems(const std::vector<Path>& files) {
    std::vector<std::string> result(files.size());
    std::ranges::transform(files, result.begin(), [](const Path& file) { return file.stem().string(); });
    return result;
}

}  // namespace pegboard
