#include "plugin/loader.hpp"

#include <boost/dll/shared_library.hpp>
#include <list>
#include <map>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

std::string name_of(const Path& file) {
    const std::string stem = file.stem().string();
    return printable(stem.starts_with("lib") ? stem.substr(3) : stem);
}

std::map<std::string, Path> frontend_files(const Folders& folders) {
    std::map<std::string, Path> files;
    for (const Path& folder : {folders.user_data / "frontends", folders.frontends})
        for (const Path& file : folders.files.ending_in(folder, {PEGBOARD_FRONTEND_SUFFIX}))
            files.emplace(name_of(file), file);
    return files;
}

Path locate(const Folders& folders, const std::string& name_or_file) {
    const auto files = frontend_files(folders);
    for (const std::string& name : {name_or_file, folded(name_or_file)})
        if (const auto known = files.find(name); known != files.end()) return known->second;
    if (const Path file = name_or_file; file.has_extension() || file.has_parent_path()) return absolute(file);
    throw Problem(with_choices({"plugin.unknown", {{"name", name_or_file}}}, name_or_file, frontend_names(folders)));
}

}  // namespace

std::vector<std::string> frontend_names(const Folders& folders) {
    std::vector<std::string> names;
    for (const auto& [name, file] : frontend_files(folders)) names.push_back(name);
    return names;
}

Plugin load_plugin(const Folders& folders, const std::string& name_or_file) {
    const Path file = locate(folders, name_or_file);
    // Never unloaded: graphics drivers and the like leave threads and exit handlers behind.
    static auto& libraries = *new std::list<boost::dll::shared_library>;
    try {
        libraries.emplace_back(file, boost::dll::load_mode::rtld_now);
    } catch (const std::system_error& error) {
        throw Problem({"plugin.unloadable", {{"file", file.string()}, {"cause", error.what()}}});
    }
    const boost::dll::shared_library& library = libraries.back();
    const Phrase::Blank which{"file", file.string()};
    if (!library.has("pegboard_frontend")) throw Problem({"plugin.not_a_plugin", {which}});
    const auto& entry = library.get<const pegboard_frontend_v1>("pegboard_frontend");
    if (entry.version < 1 || entry.version > PEGBOARD_INTERFACE_VERSION)
        throw Problem(
            {"plugin.other_version", {which, {"version", entry.version}, {"own", int{PEGBOARD_INTERFACE_VERSION}}}});
    if (entry.run == nullptr) throw Problem({"plugin.not_a_plugin", {which}});
    return {name_of(file), &entry, entry.traits == nullptr ? 0 : entry.traits()};
}

}  // namespace pegboard
