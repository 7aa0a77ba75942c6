#include "engine/engine.hpp"

#include "notation/code.hpp"

namespace pegboard {

Engine::Engine(const Platform& platform, Searchers searchers, Settings settings, Needs needs)
    : scribe_(bus_, platform, needs.progress),
      steward_(bus_, scribe_, std::move(settings)),
      library_(bus_, scribe_),
      keeper_(bus_, scribe_),
      recorder_(bus_, scribe_),
      referee_(bus_, platform),
      dealer_(bus_, searchers.dealer, steward_.settings().number("solver.coach-seconds"), platform.seed),
      coach_(bus_, searchers.coach, platform.timers, steward_.settings()),
      editor_(bus_, scribe_, searchers.dealer) {
    bus_.on<Request, Answer, Dealt, Edited, GameFound, Preferences, BoardsChanged>(referee_);
    bus_.on<Question, State, Preferences>(coach_);
    bus_.on<DealWanted, State>(dealer_);
    bus_.on<GameWanted, Played>(keeper_);
    bus_.on<State, Played, Delivery, Browsed>(recorder_);
    bus_.on<State, Delivery>(library_);
    bus_.on<PreferenceWanted, GameFound>(steward_);
    bus_.on<EditWanted, State, Preferences>(editor_);
    bus_.on<Quitting>(scribe_);
    if (!needs.view) return;
    presenter_.emplace(bus_, platform.timers, Props(platform.folders, steward_.settings(), needs.files));
    bus_.on<State, Recap, Hinted, WentBack, Notice, Advice, Preferences, Bookmarks, Browsing, DealWanted, Dealt,
            BoardsChanged, RecordsChanged, Delivery>(*presenter_);
}

void Engine::open(const Opening& opening) {
    if (opening.save) keeper_.save_to(*opening.save);
    if (opening.load || opening.code) {
        const Folders& folders = scribe_.platform().folders;
        Play loaded =
            opening.code ? read_code(folders, *opening.code) : read_save(read_yaml(folders.files, *opening.load));
        loaded.variant = library_.adopt(loaded.variant);
        library_.begin();
        return bus_.post(GameWanted{GameWanted::Why::deal, loaded});
    }
    const auto last = opening.board ? std::nullopt : keeper_.last_game();
    const VariantPtr edition =
        last ? library_.find_again(last->variant) : library_.open(opening.board.value_or(settings().text("board")));
    library_.begin();
    const Play classic(edition);
    if (opening.game || opening.puzzle || opening.alteration.any())
        return referee_.begin_with({std::nullopt, opening.game, true, opening.alteration, opening.puzzle}, edition,
                                   keeper_.last_game(edition.get()).value_or(classic));
    if (!opening.board && presenter_) editor_.resume();
    Play first = last.value_or(classic);
    // Where the board's file has changed since, a game in progress goes on with the shape that it began on.
    if (!first.has_jumps()) first = first.carried_to(edition);
    if (edition->has_geometry_of(*first.variant)) first.variant = edition;
    bus_.post(GameWanted{GameWanted::Why::resume, first});
}

void Engine::open_file(const std::string& name, const std::string& bytes) try {
    bus_.post(Delivery{read_parcel(scribe_.platform().folders, name, bytes)});
} catch (const Problem& problem) {
    bus_.post(Notice{problem});
}

std::vector<Message> Engine::drain() {
    for (settle(); !requests_.empty() && referee_.has_begun() && !has_quit(); settle()) {
        bus_.post(std::move(requests_.front()));
        requests_.pop_front();
    }
    return std::exchange(delivered_, {});
}

void Engine::settle() {
    bus_.drain(delivered_);
    if (presenter_) presenter_->present();
    bus_.drain(delivered_);
}

}  // namespace pegboard
