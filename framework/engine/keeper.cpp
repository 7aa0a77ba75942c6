#include "engine/keeper.hpp"

#include <algorithm>
#include <utility>

namespace pegboard {
namespace {

void refuse_unless_save(const Files& files, const Path& file) {
    const Stamp stamp = files.stamp(file);
    const Phrase refusal{"store.will_not_overwrite", {{"file", file.string()}}};
    if (stamp.kind == Stamp::Kind::other) throw Problem(refusal);
    try {
        if (stamp.size > 0)
            static_cast<void>(
                read_save(read_yaml(files, file)));  // an empty file, as mktemp makes, has nothing to lose
    } catch (const Problem& problem) {
        if (problem.phrase.key == "store.newer_format") throw;
        throw Problem(refusal);
    }
}

std::optional<Play> if_begun(const std::optional<Play>& play) {
    return play && play->has_jumps() ? play : std::nullopt;
}

std::string without_checksum(const std::string& name) { return name.substr(0, name.rfind('-')); }

}  // namespace

void Keeper::save_to(const Path& file) {
    refuse_unless_save(folders_.files, file);
    save_file_ = file;
}

std::optional<Play> Keeper::last_game(const Variant* variant) {
    std::vector<Path> files = folders_.files.yaml_in(folders_.user_state / "games");
    if (variant != nullptr)
        std::erase_if(files, [id = without_checksum(stored_name(*variant))](const Path& file) {
            return without_checksum(file.filename()) != id;
        });
    if (files.empty()) return std::nullopt;
    const auto age = [&](const Path& file) { return folders_.files.stamp(file).written; };
    return scribe_.read<Shelf>(std::ranges::max(files, {}, age)).game;
}

void Keeper::on(const GameWanted& wanted) {
    using enum GameWanted::Why;
    if (in_play_) left_[in_play_->variant->id] = in_play_;
    switch (wanted.why) {
        case deal:
            in_play_ = take_deal(wanted.play);
            break;
        case pursue:
            in_play_ = take_deal(as_kept(wanted.play));
            break;
        case resume:
            in_play_ = take_kept(wanted.play);
            break;
        case reopen:
            in_play_ = take_deal(Play(shelf_of(*in_play_).value().replaced.value_or(*in_play_)));
            break;
        case edit:
            in_play_ = take_edit(wanted.play);
    }
    came_by_edit_ = wanted.why == edit;
    bus_.post(GameFound{*in_play_, shelf_of(*in_play_).value().replaced, wanted.sender});
}

Play Keeper::take_deal(const Play& play) {
    const std::optional<Play> kept = shelf_of(play).read().game;
    const auto older = game_on_older_shape(play);
    const auto left = in_play_ && in_play_->variant->id == play.variant->id ? in_play_ : older ? older : kept;
    shelf_of(play).change([play, left](Shelf& shelf) { shelf.deal(play, left); });
    return play;
}

Play Keeper::as_kept(const Play& fresh) {
    const Shelf& shelf = shelf_of(fresh).read();
    for (const auto& kept : {shelf.game, shelf.replaced})
        if (kept && kept->goes_on_from(fresh) && kept->is_under_way()) return *kept;
    return fresh;
}

Play Keeper::take_kept(const Play& otherwise) {
    const VariantPtr& variant = otherwise.variant;
    std::optional<Play> kept = shelf_of(otherwise).read().game;
    if (kept && !kept->variant->has_geometry_of(*variant)) kept.reset();  // two checksums can be alike
    Play play = kept.value_or(otherwise);
    // A game that has begun goes on as it was dealt, even if its puzzle has been edited since.
    if (play.has_jumps()) play.variant = variant;
    else play = play.carried_to(variant);
    shelve(play, game_on_older_shape(play));
    return play;
}

Play Keeper::take_edit(const Play& carried) {
    const Shelf& shelf = shelf_of(carried).read();
    if (carried.has_line_of(*in_play_)) {
        if (carried.has_jumps()) shelve(carried, std::nullopt);
        return carried;
    }
    // An edit that is undone gives back the game that it displaced: from its own shape's shelf, or from beside this
    // one.
    const bool is_same_shape = carried.variant->has_geometry_of(*in_play_->variant);
    const auto displaced = is_same_shape ? shelf.replaced : shelf.game;
    const bool fits = displaced && (!is_same_shape || displaced->deal.id == carried.deal.id);
    Play play = if_begun(fits ? std::optional(displaced->carried_to(carried.variant)) : std::nullopt).value_or(carried);
    // Each edit may make a new shape, which is worth a file only where there are jumps.
    if (play.has_jumps() || in_play_->has_jumps()) shelve(play, if_begun(in_play_));
    return play;
}

void Keeper::shelve(const Play& play, const std::optional<Play>& left) {
    const auto& kept = shelf_of(play).value().game;
    if (!left && kept && kept->has_line_of(play)) shelf_of(play).change([play](Shelf& shelf) { shelf.follow(play); });
    else shelf_of(play).change([play, left](Shelf& shelf) { shelf.deal(play, left); });
}

void Keeper::on(const Played& played) {
    const Play& play = played.play;
    const Play before = *std::exchange(in_play_, play);
    if (!play.has_line_of(before)) shelf_of(play).change([play, before](Shelf& shelf) { shelf.advance(play, before); });
    else if (play.game != before.game || play.aided != before.aided || play.shown != before.shown)
        shelf_of(play).change([play](Shelf& shelf) { shelf.follow(play); });

    if (save_file_.empty() || (came_by_edit_ && !play.has_jumps())) return;
    const auto text = [&files = folders_.files, file = save_file_, play](Warnings& /*none*/) {
        refuse_unless_save(files, file);
        return write_save(play);
    };
    scribe_.write(save_file_, [text] { return Scribe::Draft{text}; });
}

std::optional<Play> Keeper::game_on_older_shape(const Play& play) {
    const Variant& now = *play.variant;
    const auto last = if_begun(left_.contains(now.id) ? left_.at(now.id) : last_game(&now));
    return last && last->variant->origin == now.origin && !last->variant->has_geometry_of(now) ? last : std::nullopt;
}

Stored<Shelf>& Keeper::shelf_of(const Play& play) {
    const std::string name = stored_name(*play.variant);
    // The newest file tells which board was played last, and a write that had failed may land after a later one.
    const auto keep_newest = [this, name] {
        if (name != stored_name(*in_play_->variant))
            shelf_of(*in_play_).change([now = *in_play_](Shelf& shelf) { shelf.follow(now); });
    };
    return shelves_.try_emplace(name, scribe_, folders_.user_state / "games" / name, keep_newest).first->second;
}

}  // namespace pegboard
