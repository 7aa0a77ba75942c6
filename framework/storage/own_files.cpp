#include "storage/own_files.hpp"

#include <algorithm>

#include "content/catalog.hpp"
#include "content/game_id.hpp"
#include "storage/yaml_output.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

std::string numbered(const std::string& text, char separator, std::size_t number) {
    return number == 1 ? text : text + separator + std::to_string(number);
}

/// Nothing if the name is free. What cannot be read is somebody's, at any rate.
std::optional<std::string> text_in(const Files& files, const Path& file) try {
    if (files.stamp(file).kind == Stamp::Kind::nothing) return std::nullopt;
    return files.has(file) ? files.read(file, max_file_size) : "?";
} catch (const std::system_error&) {
    return "?";
}

/// Whether a new `file` would hide another, or be hidden by it.
bool has_namesake(const Folders& folders, const Path& file) {
    const std::string kind = file.parent_path().filename();
    const auto is_namesake = [&](const Path& other) { return other != file && id_of(other) == id_of(file); };
    return std::ranges::any_of(shipped_then_own(folders, kind), is_namesake) ||
           (kind == "packs" && id_of(file) == daily_pack);
}

struct PositionsPack {
    std::string title;
    std::vector<SavedPosition> positions{};
};

std::string text_of(const PositionsPack& pack) {
    YAML::Emitter out;
    out << YAML::BeginMap << "name" << Quoted{pack.title} << "puzzles" << YAML::BeginMap;
    for (std::size_t number = 0; const auto& [name, board, finish, layout] : pack.positions) {
        out << ++number << YAML::BeginMap;
        if (!name.empty()) out << "name" << Quoted{name};
        out << "board" << Quoted{board};
        if (!finish.empty()) out << "finish" << finish;
        write_layout(out, layout);
        out << YAML::EndMap;
    }
    return finished(out << YAML::EndMap);
}

std::optional<PositionsPack> read_positions(const std::string& text) try {
    const Yaml root = parse_yaml(Source("", text));
    PositionsPack pack{root.at("name").text()};
    for (const Yaml& map : root.at("puzzles").map().items) {
        const auto optional = [&](const char* key) { return map.find(key) == nullptr ? "" : map.at(key).text(); };
        std::vector<std::string> rows = split(map.at("layout").scalar, "\n");
        for (const Yaml& row : map.at("layout").items) rows.push_back(row.text());
        if (rows.empty()) return std::nullopt;
        pack.positions.push_back({optional("name"), map.at("board").text(), optional("finish"), rows});
    }
    // Releases differ in how they quote and indent.
    const auto words = [](const std::string& yaml) {
        auto each = split(yaml, " \n\"-");
        std::erase_if(each, [](const std::string& word) { return word.starts_with('|'); });
        return each;
    };
    return words(text_of(pack)) == words(text) ? std::optional(pack) : std::nullopt;
} catch (const Problem&) {
    return std::nullopt;
}

/// Returns whether it has it now. A name is only ever added.
bool take_in(PositionsPack& pack, SavedPosition position) {
    const std::string name = position.name;
    for (SavedPosition& own : pack.positions) {
        if (std::tie(own.board, own.finish, own.layout) != std::tie(position.board, position.finish, position.layout))
            continue;
        if (own.name.empty()) own.name = name;
        if (own.name.starts_with(name)) return true;
    }
    for (std::size_t number = 2;
         !name.empty() && std::ranges::count(pack.positions, position.name, &SavedPosition::name) > 0; ++number)
        position.name = numbered(name, ' ', number);
    pack.positions.push_back(std::move(position));
    return pack.positions.size() <= most_in_a_pack;
}

}  // namespace

std::string board_text(const Folders& folders, const Variant& variant) {
    const Directions& directions = variant.board.directions();
    std::string set_id;
    for (const Path& file : folders.files.yaml_in(folders.variants / "directions")) {
        const Directions set = read_direction_set(read_yaml(folders.files, file));
        const bool is_hidden =
            std::ranges::count(folders.files.yaml_in(folders.user_data / "directions"), id_of(file), id_of) > 0;
        if (!is_hidden && set.lattice == directions.lattice && std::ranges::is_permutation(set.steps, directions.steps))
            set_id = file.stem();
    }
    YAML::Emitter out;
    write_board(out << YAML::BeginMap, variant, set_id);
    return finished(out);
}

std::string add_own_file(StoredFiles& files, const std::string& kind, const std::string& id, const std::string& text) {
    const Folders& folders = files.platform.folders;
    for (const Path& file : folders.files.yaml_in(folders.user_data / kind))
        if (folders.files.stamp(file).size <= text.size() && text_in(folders.files, file) == text) return file.stem();
    // Anybody may have chosen the id.
    std::string stem = joined(split(printable(trimmed(id), 50), "/\\"), "-");
    stem.erase(0, stem.find_first_not_of('.'));
    for (std::size_t number = 1;; ++number) {
        const Path file = folders.user_data / kind / (numbered(stem.empty() ? "mine" : stem, '-', number) + ".yaml");
        bool is_free = !text_in(folders.files, file) && !has_namesake(folders, file);
        if (is_free) {
            files.replace(file, [&] {
                is_free = text_in(folders.files, file).value_or(text) == text;  // now that other copies are locked out
                return is_free ? std::optional(text) : std::nullopt;
            });
        }
        if (is_free) return file.stem();
    }
}

SavedPosition SavedPosition::of(const Variant& variant, const Position& start, const std::string& name) {
    const Goal goal = start.goal.holes.any() ? start.goal : start_with(variant.board, start.pegs).goal;
    return {name, variant.id, joined(names(variant.board, holes_in(goal.holes)), " "),
            draw_picture(variant.board, start.pegs)};
}

std::optional<std::vector<SavedPosition>> positions_in(const std::string& pack_text) {
    const auto pack = read_positions(pack_text);
    return pack ? std::optional(pack->positions) : std::nullopt;
}

std::optional<SavedPack> add_position(StoredFiles& files, const SavedPosition& position, const std::string& title,
                                      std::size_t most_packs) {
    const Folders& folders = files.platform.folders;
    for (std::size_t number = 1; number <= most_packs; ++number) {
        const Path file = folders.user_data / "packs" / (numbered("my-puzzles", '-', number) + ".yaml");
        const auto with_it = [&] {
            const auto text = text_in(folders.files, file);
            auto pack = text ? read_positions(*text) : PositionsPack{numbered(title, ' ', number)};
            return pack && take_in(*pack, position) ? std::optional(text_of(*pack)) : std::nullopt;
        };
        auto text = has_namesake(folders, file) ? std::nullopt : with_it();
        if (text) files.replace(file, [&] { return text = with_it(); });  // again, with other copies locked out
        if (text) return SavedPack{file.filename(), *text};
    }
    return std::nullopt;
}

}  // namespace pegboard
