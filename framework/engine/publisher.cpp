#include "engine/publisher.hpp"

#include <algorithm>

#include "catalog/board_file.hpp"
#include "catalog/packs.hpp"
#include "storage/writing.hpp"

namespace pegboard {
namespace {

// Whoever has the page's address can save, so there is an end to it.
constexpr std::size_t most_boards = 200, most_packs = 10, most_in_a_pack = 100;
constexpr std::string_view prefix = "my-";

Path numbered(const Path& folder, const std::string& id, std::size_t number) {
    return folder / (std::string(prefix) + id + (number == 1 ? "" : '-' + std::to_string(number)) + ".yaml");
}

/// Nothing if someone has typed in it, which shows as any difference from how the editor would write it.
std::optional<Pack> pack_of_the_editor(const Folders& folders, const Path& file, const std::string& text) try {
    Pack pack = read_pack(parse_yaml(Source(file, text)), file.stem(), Packs(folders).boards(false));
    return pack_text(pack) == text ? std::optional(std::move(pack)) : std::nullopt;
} catch (const Problem&) {
    return std::nullopt;
}

}  // namespace

void Publisher::add_board(const Draft& draft, const Language& language, const Sender& sender) {
    if (draft.directions.steps.empty()) throw Problem({"rejected.no_direction"});
    const std::string name = draft.name.empty() ? language.say({"editor.my_board"}) : draft.name;
    const std::string text = board_text(folders_, name, draft.board(), draft.start().pegs);
    const std::string id = slug_of(draft.name).empty() ? "board" : slug_of(draft.name);
    const Path folder = folders_.user_data / "boards";
    const std::vector<Path> files = folders_.files.yaml_in(folder);
    const auto is_taken = [&](const Path& file) {
        const auto there = text_of(file);
        return there ? there != text : std::ranges::count(files, id_of(file), id_of) > 0;
    };
    std::size_t number = 1;
    while (is_taken(numbered(folder, id, number))) ++number;
    const Path file = numbered(folder, id, number);
    const auto made = std::ranges::count_if(files, [](const Path& each) { return id_of(each).starts_with(prefix); });
    if (!text_of(file) && static_cast<std::size_t>(made) + unwritten_.size() >= most_boards)
        throw Problem({"rejected.too_many_boards", {{"limit", most_boards}}});

    Lookup lookup = lookup_in(folders_);
    const auto variant =
        std::make_shared<const Variant>(read_board(parse_yaml(Source(file.filename(), text)), file, lookup));
    write(file, text);
    bus_.post(Delivery{{.games = {Play(variant)}}, sender});
}

void Publisher::add_puzzle(const Draft& draft, const Language& language) {
    if (draft.position.goal.holes == draft.holes) throw Problem({"rejected.no_empty_hole"});
    try {
        if (Packs(folders_).boards(false)(draft.canvas->id)->board != draft.canvas->board) throw Problem({});
    } catch (const Problem&) {
        throw Problem({"rejected.board_not_kept"});
    }
    for (std::size_t number = 1; number <= most_packs; ++number) {
        const Path file = numbered(folders_.user_data / "packs", "puzzles", number);
        const auto text = text_of(file);
        const std::string title =
            language.say({"editor.my_puzzles"}) + (number == 1 ? "" : ' ' + std::to_string(number));
        auto pack = text ? pack_of_the_editor(folders_, file, *text) : Pack{"", {{{"", title}}}};
        if (!pack || pack->entries.size() >= most_in_a_pack || folders_.files.has(Path(file).replace_extension(".yml")))
            continue;
        const auto same = std::ranges::find_if(pack->entries, [&](const Pack::Entry& entry) {
            return entry.variant->id == draft.canvas->id && entry.puzzle.start == draft.position;
        });
        const std::string id = same == pack->entries.end() ? std::to_string(pack->entries.size() + 1) : same->puzzle.id;
        const Pack::Entry entry{{id, {{{"", draft.name.empty() ? id : draft.name}}}, draft.position}, draft.canvas};
        if (same == pack->entries.end() &&
            std::ranges::count(pack->entries, id, [](const Pack::Entry& each) { return each.puzzle.id; }) > 0)
            continue;
        (same == pack->entries.end() ? pack->entries.emplace_back() : *same) = entry;
        return write(file, pack_text(*pack));
    }
    throw Problem({"rejected.too_many_puzzles", {{"limit", most_packs * most_in_a_pack}}});
}

std::optional<std::string> Publisher::text_of(const Path& file) const {
    if (unwritten_.contains(file)) return unwritten_.at(file).back();
    if (folders_.files.stamp(file).kind == Stamp::Kind::nothing) return std::nullopt;
    try {
        return folders_.files.has(file) ? folders_.files.read(file, max_file_size) : "?";
    } catch (const std::system_error&) {
        return "?";  // somebody's, at any rate
    }
}

void Publisher::write(const Path& file, const std::string& text) {
    if (!unwritten_.contains(file)) unwritten_.insert({file, {text_of(file).value_or("")}});
    unwritten_[file].push_back(text);
    scribe_.write(file, [this, file] {
        const auto checked = [&files = folders_.files, file, texts = unwritten_.at(file)](Warnings& /*none*/) {
            if (files.has(file) && std::ranges::count(texts, files.read(file, max_file_size)) == 0)
                throw Problem({"store.changed_meanwhile", {{"file", file.string()}}});
            return texts.back();
        };
        return Scribe::Draft{checked, [this, file, count = unwritten_.at(file).size()] {
                                 if (unwritten_.at(file).size() == count) unwritten_.erase(file);
                             }};
    });
    bus_.post(Made{file.filename(), text});
}

}  // namespace pegboard
