#include "engine/library.hpp"

#include <algorithm>
#include <utility>

#include "storage/save_file.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr std::chrono::milliseconds between_looks(250);

}  // namespace

VariantPtr Library::open(const std::string& id_or_file) {
    const Path file = locate_board(platform_.folders, id_or_file);
    read_now();
    if (std::ranges::count(collection_->boards, file, &BoardFile::file) == 0) add({file});
    const BoardFile& board = *std::ranges::find(collection_->boards, file, &BoardFile::file);
    if (board.problem) throw Problem(*board.problem);
    return board.variant;
}

VariantPtr Library::adopt(const VariantPtr& saved) {
    read_now();
    VariantPtr namesake = collection_->catalog->find(saved->id);
    if (namesake && namesake->has_geometry_of(*saved)) return namesake;
    Variant guest = *saved;
    if (namesake) guest.id += '-' + checksum_of(stored_name(guest)).substr(0, 4);
    return add({{}, std::make_shared<const Variant>(std::move(guest))});
}

VariantPtr Library::find_again(const VariantPtr& kept) {
    if (platform_.folders.files.has(kept->origin)) return add({kept->origin, kept});
    read_now();
    const VariantPtr own = kept->origin.empty() ? collection_->catalog->find(kept->id) : nullptr;
    return own ? own : adopt(kept);
}

VariantPtr Library::add(BoardFile guest) {
    Collection larger = *collection_;
    guest.is_guest = true;
    if (guest.variant)
        std::erase_if(larger.boards, [&](const BoardFile& other) {
            return other.file.empty() && other.variant->id == guest.variant->id;
        });
    const VariantPtr without_file = guest.file.empty() ? guest.variant : nullptr;
    larger.boards.push_back(std::move(guest));
    collection_ = std::make_shared<const Collection>(larger.brought_up_to_date(platform_.folders));
    return without_file ? without_file : collection_->boards.back().variant;
}

void Library::read_now() {
    collection_ = std::make_shared<const Collection>(collection_->brought_up_to_date(platform_.folders));
}

void Library::begin() {
    bus_.post(BoardsChanged{collection_->catalog});
    for (const BoardFile& board : collection_->boards)
        if (board.problem) bus_.post(Notice{*board.problem});
    platform_.timers.after(between_looks, [this] { look(); });
}

void Library::on(const State& state) {
    if (std::exchange(in_play_, state.edition) == state.edition) return;
    for (const Problem& warning : in_play_->warnings) bus_.post(Notice{warning});
}

void Library::on(const Delivery& delivery) {
    // Whoever has the page's address can send codes, and each new board may leave a file behind.
    constexpr std::ptrdiff_t most_guests = 100;
    const Parcel& parcel = delivery.parcel;
    const auto is_new = [&](const Play& game) { return !game.variant->is_shipped; };
    if (delivery.sender.frontend != 0 && std::ranges::any_of(parcel.games, is_new) &&
        std::ranges::count(collection_->boards, true, &BoardFile::is_guest) >= most_guests)
        return bus_.post(Rejected{{"rejected.too_many_guests", {{"limit", most_guests}}}, delivery.sender});
    const auto keep = [this](const Path& file, const std::string& text) {
        scribe_.write(file, [text] { return Scribe::Draft{[text](Warnings& /*none*/) { return text; }}; });
    };
    for (const auto& [id, text] : parcel.packs)
        if (const Path file = platform_.folders.user_data / "packs" / (id + ".yaml");
            !parcel.is_progress || !platform_.folders.files.has(file))
            keep(file, text);
    std::vector<GameWanted> games;
    for (const Parcel::OwnBoard& board : parcel.boards) {
        const VariantPtr& variant = board.variant;
        const Path file = platform_.folders.user_data / "boards" / (variant->id + ".yaml");
        if (parcel.is_progress && platform_.folders.files.has(file)) continue;  // this device's may be the newer
        keep(file, board.text);
        add({{}, variant});  // at once, and even if it cannot be kept
        // The board in play follows this as it does any edit.
        if (!parcel.is_progress && variant->id != in_play_->id)
            games.push_back({GameWanted::Why::resume, Play(variant)});
    }
    for (Play game : parcel.games) {
        game.variant = adopt(game.variant);
        games.push_back({GameWanted::Why::deal, game, delivery.sender});
    }
    bus_.post(BoardsChanged{collection_->catalog});
    for (const GameWanted& game : games) bus_.post(game);
}

void Library::look() {
    platform_.timers.after(between_looks, [this] { look(); });
    std::vector<Path> watched{platform_.folders.user_data / "boards", platform_.folders.user_data / "directions"};
    const bool has_news = platform_.watcher.has_news(watched);
    const auto board = std::ranges::find(collection_->boards, in_play_, &BoardFile::variant);
    if (board != collection_->boards.end()) watched.insert(watched.end(), board->sources.begin(), board->sources.end());
    // Files are read once they have stood still for one look, and so are not caught half written.
    const std::vector<Stamp> stamps = stamps_of(platform_.folders.files, watched);
    if (std::exchange(stamps_, stamps) != stamps || has_news) has_changed_ = true;
    else if (has_changed_ && !is_reading_) read_again();
}

void Library::read_again() {
    has_changed_ = false;
    is_reading_ = true;
    const auto read = [&folders = platform_.folders, before = collection_, in_play = in_play_] {
        return std::make_shared<const Collection>(before->brought_up_to_date(folders, in_play));
    };
    platform_.reading.run(read,
                          [this, before = collection_](const std::optional<std::shared_ptr<const Collection>>& next) {
                              is_reading_ = false;
                              has_changed_ = has_changed_ || before != collection_;
                              if (!next || before != collection_) return;
                              if ((*next)->catalog != collection_->catalog) bus_.post(BoardsChanged{(*next)->catalog});
                              collection_ = *next;
                              for (const Problem& problem : collection_->news) bus_.post(Notice{problem});
                          });
}

}  // namespace pegboard
