#include "engine/recorder.hpp"

#include <utility>

#include "storage/save_file.hpp"

namespace pegboard {
namespace {

/// Up to this, the marks are in the first menus. A larger file would hold up the game, and is read by the worker.
constexpr std::size_t quickly_read = std::size_t{64} << 10;

struct Found {
    Records records;
    /// From format 1, whose file is left as it is.
    Records by_name;
    Warnings warnings;
};

Found find_records(const Platform& platform, const Path& file, const Path& old_file) {
    Found found;
    for (const auto& [records, path] : {std::pair{&found.records, file}, {&found.by_name, old_file}}) {
        try {
            *records = read_stored<Records>(platform, path, found.warnings);
        } catch (const Problem& problem) {
            found.warnings.push_back(problem);
        }
    }
    return found;
}

}  // namespace

void Recorder::on(const State& state) {
    if (!edition_) {
        has_records_ = !scribe_.platform().folders.files.yaml_in(folder_).empty();
        daily_book().read();
    }
    if (std::exchange(edition_, state.edition) == state.edition) return;
    if (scribe_.keeps()) load(edition_);
    if (scribe_.keeps() && state.play.board() != edition_->board) load(state.play.variant);
    announce();
}

void Recorder::on(const Played& played) {
    const Play& play = played.play;
    if (play.status() == Status::playing || play.shown) return;
    if (play.deal.start.goal.is_figure() && play.status() != Status::perfect) return;  // its pegs are no score
    const Result result{play.game.position().pegs.count(), play.status() == Status::perfect,
                        count_moves(play.game.played())};
    Stored<Records>& book = is_daily(play.deal.id) ? daily_book() : book_of(play.board());
    has_records_ = true;
    const auto improves_on = [&](bool aided) {
        const auto best = book.value().best(play.deal, aided);
        return !best || result.beats(*best);
    };
    if (!improves_on(play.aided)) return;
    if (improves_on(false)) best_turn_ = played.turn;
    book.change([deal = play.deal, aided = play.aided, result](Records& records) { records.add(deal, aided, result); });
    announce();
}

void Recorder::on(const Delivery& delivery) {
    const Parcel& parcel = delivery.parcel;
    for (const auto& file : parcel.records)
        book_called(file.first).change([others = file.second](Records& records) { records.add(others); });
    has_records_ = has_records_ || !parcel.records.empty();
    announce();
}

void Recorder::on(const Browsed& browsed) {
    Browsing browsing{browsed, {}};
    for (const PackPtr& pack : browsed.packs) {
        for (const Pack::Entry& entry : pack->entries) {
            const VariantPtr& variant = entry.variant;
            if (browsing.records.contains(variant)) continue;
            if (scribe_.keeps() && !books_.contains(records_name(variant->board))) load(variant);
            browsing.records[variant] = book_of(variant->board).value();
        }
    }
    bus_.post(std::move(browsing));
}

void Recorder::load(const VariantPtr& variant) {
    const Platform& platform = scribe_.platform();
    Stored<Records>& book = book_of(variant->board);
    const Path old_file = folder_ / stored_name(*variant);
    const auto read = [&platform, file = book.file(), old_file] { return find_records(platform, file, old_file); };
    const auto take = [this, &book, variant](Found found) {
        scribe_.report(found.warnings);
        book.take(std::move(found.records));
        if (Records(book.value()).import(found.by_name, *variant))
            book.change([old = std::move(found.by_name), variant](Records& records) { records.import(old, *variant); });
    };
    const Files& files = platform.folders.files;
    if (files.stamp(book.file()).size + files.stamp(old_file).size <= quickly_read) return take(read());
    platform.writing.run(read, [this, take](std::optional<Found> found) {
        if (found) take(std::move(*found));
        announce();
    });
}

void Recorder::announce() {
    using enum RecordsChanged::Player;
    const auto player = !scribe_.keeps() ? script : has_records_ ? regular : newcomer;
    bus_.post(RecordsChanged{book_of(edition_->board).value(), daily_book().value(), player, best_turn_});
}

Stored<Records>& Recorder::book_called(const std::string& name) {
    return books_.try_emplace(name, scribe_, folder_ / name).first->second;
}

}  // namespace pegboard
