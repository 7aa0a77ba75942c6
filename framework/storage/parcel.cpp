#include "storage/parcel.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>

#include <algorithm>

#include "catalog/board_file.hpp"
#include "catalog/catalog.hpp"
#include "catalog/packs.hpp"
#include "storage/stored_file.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr unsigned progress_format = 2;

/// A name that is safe in a folder, and never hides what is shipped, since there would be no way to get that back.
std::string id_for(const Folders& folders, const std::string& kind, const std::string& name) {
    std::string id = printable(trimmed(Path(name).stem().string()), 100);
    id.erase(0, id.find_first_not_of('.'));
    const auto is_shipped = [&](const Path& file) { return file.stem() == folded(id); };
    if (id.empty()) return kind.substr(0, kind.size() - 1);
    const bool is_taken = std::ranges::any_of(folders.files.yaml_in(folders.variants / kind), is_shipped) ||
                          (kind == "packs" && folded(id) == daily_pack);
    return is_taken ? id + "-2" : id;
}

Parcel::OwnBoard board_in(const Folders& folders, const std::string& name, const Yaml& root) {
    Lookup lookup = lookup_in(folders);
    Variant variant = read_board(root, name, lookup);
    variant.id = id_for(folders, "boards", name);
    return {std::make_shared<const Variant>(std::move(variant)), joined(root.source->lines(), "\n")};
}

void add_pack(const Folders& folders, const std::string& name, const Yaml& root, Parcel& parcel) {
    parcel.packs[id_for(folders, "packs", name)] = joined(root.source->lines(), "\n");
}

Parcel read_progress(const Folders& folders, const Yaml& root) {
    check_format(root, {1, progress_format});
    Parcel parcel{.is_progress = true};
    const auto each_in = [&](const char* key, std::size_t limit, auto take) {
        if (root.at("progress").find(key) == nullptr && key == std::string_view("packs"))
            return;  // older files have none
        for (const Yaml& file : root.at("progress").at(key).list()) {
            const std::string name = Path(file.at("name").text()).filename();
            take(name, parse_yaml(Source(name, file.at("text").text(), limit)));
        }
    };
    each_in("boards", max_file_size,
            [&](const std::string& name, const Yaml& file) { parcel.boards.push_back(board_in(folders, name, file)); });
    each_in("packs", max_file_size,
            [&](const std::string& name, const Yaml& file) { add_pack(folders, name, file, parcel); });
    each_in("records", max_stored_size,
            [&](const std::string& name, const Yaml& file) { parcel.records[name] = Records::read(file); });
    each_in("games", max_file_size, [&](const std::string& /*name*/, const Yaml& file) {
        if (const Play game = *Shelf::read(file).game; game.has_jumps()) parcel.games.push_back(game);
    });
    return parcel;
}

}  // namespace

std::string write_progress(const Folders& folders) {
    const Files& files = folders.files;
    YAML::Emitter out;
    out << YAML::Comment("Progress in Pegboard. To load it: Files, then Open") << YAML::BeginMap;
    out << "format" << progress_format << "progress" << YAML::BeginMap;
    for (const Path& folder : {folders.user_data / "boards", folders.user_data / "packs",
                               folders.user_state / "records", folders.user_state / "games"}) {
        std::vector<Path> stored = files.yaml_in(folder);
        std::ranges::stable_sort(stored, {}, [&](const Path& file) { return files.stamp(file).written; });
        out << folder.filename().string() << YAML::BeginSeq;
        for (const Path& file : stored) {
            out << YAML::BeginMap << "name" << Verbatim{file.filename().string()};
            out << "text" << Verbatim{files.read(file, max_stored_size)} << YAML::EndMap;
        }
        out << YAML::EndSeq;
    }
    out << YAML::EndMap << YAML::EndMap << YAML::Newline;
    return out.c_str();
}

Parcel read_parcel(const Folders& folders, const std::string& name, const std::string& bytes) {
    // Only progress may be larger than a board, and it says what it is at once.
    const bool may_be_large = bytes.substr(0, 200).find("\nprogress:") != std::string::npos;
    const Yaml root = parse_yaml(Source(name, bytes, may_be_large ? max_stored_size : max_file_size));
    if (!is_stored(root) && root.source->limit() > max_file_size) root.refuse({"picture.not_a_board"});
    if (!is_stored(root) && looks_like_a_pack(root)) {
        static_cast<void>(read_pack(root, name, Packs(folders).boards(false)));
        Parcel parcel;
        add_pack(folders, name, root, parcel);
        return parcel;
    }
    if (!is_stored(root)) return {.boards = {board_in(folders, name, root)}};
    return root.find("progress") == nullptr ? Parcel{.games = {read_save(root)}} : read_progress(folders, root);
}

}  // namespace pegboard
