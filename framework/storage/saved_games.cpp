#include "storage/saved_games.hpp"

namespace pegboard {
namespace {

/// Nothing for a missing file or an empty one, as mktemp makes.
std::optional<Play> save_to_overwrite(const Files& files, const Path& file) {
    const Stamp stamp = files.stamp(file);
    try {
        if (stamp.kind != Stamp::Kind::other)
            return stamp.size == 0 ? std::nullopt : std::optional(read_save(read_yaml(files, file)));
    } catch (const Problem& problem) {
        if (problem.phrase.key == "store.newer_format") throw;
    }
    throw Problem({"store.will_not_overwrite", {{"file", file.string()}}});
}

}  // namespace

SavedGames::SavedGames(Writer& writer) : Kept(writer, "games") {
    if (!writer.keeps) return;
    const Files& files = writer.platform.folders.files;
    std::vector<Path> old = files.yaml_in(folder());
    std::erase_if(old, [](const Path& file) { return file.stem().has_extension(); });
    std::ranges::stable_sort(old, {}, [&](const Path& file) { return files.stamp(file).written; });
    for (const Path& file : old)
        if (const auto games = writer.read(file, read_kept_games)) migrate(file, *games);
}

bool SavedGames::was_helped_elsewhere(const Play& play) {
    const auto& kept = find(open_id());
    return kept && kept->aided && play.goes_on_from(*kept);
}

std::optional<SavedGames::Found> SavedGames::unfinished(const Play& problem) {
    const auto fits = [&](const Play& game) { return game.has_problem_of(problem) && game.is_under_way(); };
    const auto own = latest(problem.board_id(), [&](const Play& game) { return !game.shown && fits(game); });
    return own ? own : latest(problem.board_id(), fits);
}

std::optional<SavedGames::Found> SavedGames::before(const Play& open) {
    // Behind the open game there is at most one that was never begun.
    auto recent = all(open.board_id(), {}, 3);
    std::erase_if(recent, [&](const Found& each) {
        return each.first == open_id() || (!each.second.is_begun() && each.second.has_problem_of(open));
    });
    std::ranges::stable_partition(recent, [](const Found& each) { return each.second.is_begun(); });
    return recent.empty() ? std::nullopt : std::optional(recent.front());
}

void SavedGames::add_all(const std::vector<Found>& games) {
    std::vector<Found> here = all();
    for (const Found& game : games) {
        const auto has_it = [&](const Found& each) {
            const Play& own = each.second;
            const bool is_equal = own.is_same_as(game.second) && own.aided == game.second.aided &&
                                  own.board_id() == game.second.board_id();
            return is_equal || (each.first == game.first && own.goes_on_from(game.second));
        };
        if (std::ranges::any_of(here, has_it)) continue;
        add(game.first, game.second, false);
        here.push_back(game);
    }
}

void SavedGames::trim() {
    constexpr std::size_t most_finished = 200;
    if (ids("").size() <= most_finished) return;
    const auto finished = all("", [](const Play& game) { return game.is_begun() && !game.is_under_way(); });
    for (std::size_t rank = most_finished; rank < finished.size(); ++rank) remove(finished[rank].first);
}

SaveFile::SaveFile(Writer& writer, Path file)
    : writer_(writer), file_(std::move(file)), found_(save_to_overwrite(writer.platform.folders.files, file_)) {}

void SaveFile::keep(const Play& play) {
    if (const auto found = std::exchange(found_, std::nullopt);
        found && found->is_under_way() && !play.goes_on_from(*found)) {
        StoredFiles files{writer_.platform};
        files.attempt(file_, [&] {
            files.warnings.emplace_back(Phrase{"store.save_set_aside", {{"file", files.set_aside(file_, ".old")}}});
        });
        writer_.notify(files.warnings.front());
    }
    writer_.write(file_, [file = file_, play] {
        return [file, play](StoredFiles& files) {
            files.replace(file, [&] {
                static_cast<void>(save_to_overwrite(files.platform.folders.files, file));
                return write_save(play);
            });
            return Task();
        };
    });
}

}  // namespace pegboard
