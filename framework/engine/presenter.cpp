#include "engine/presenter.hpp"

#include <utility>

namespace pegboard {

void Presenter::on(const State& state) {
    const State before = std::exchange(scene_.state, state);
    const bool new_turn = state.turn != before.turn;
    if (new_turn) {
        scene_.hint.reset();
        scene_.went_back.reset();
        scene_.is_sharing = is_dealing_ = false;
    }
    if (state.edition != before.edition)
        scene_.is_editing =
            !state.edition->origin.empty() || (before.edition && before.edition->id == state.edition->id);
    if (before.play.variant && before.play.board().directions() != state.play.board().directions()) mark(Stale::look);
    if (state.answers.frontend != 0) scene_.news.reset();
    if (state.answers.frontend != 0 && (new_turn || state.selected != before.selected)) dismiss_notice();
    const bool same_game = state.play.variant == before.play.variant && state.edition == before.edition &&
                           state.play.deal.id == before.play.deal.id &&
                           state.play.deal.start == before.play.deal.start &&
                           state.play.deal.by_chance == before.play.deal.by_chance && state.today == before.today;
    mark(same_game && !state.sheet && !before.sheet ? Stale::panel : Stale::menus);
}

void Presenter::on(const Recap& recap) {
    scene_.state.today = recap.state.today;
    scene_.is_sharing = true;
    mark(Stale::menus);
}

void Presenter::on(const Hinted& hinted) {
    scene_.hint = hinted.hint;
    scene_.went_back.reset();
    dismiss_notice();
    mark(Stale::panel);
}

void Presenter::on(const WentBack& went_back) {
    scene_.went_back = went_back;
    mark(Stale::panel);
}

void Presenter::on(const Notice& notice) {
    scene_.notice = notice.problem;
    is_notice_shown_ = false;
    mark(Stale::panel);
}

void Presenter::on(const Advice& advice) {
    scene_.advice = advice;
    mark(Stale::panel);
}

void Presenter::on(const Preferences& preferences) {
    const Preferences before = std::exchange(scene_.preferences, preferences);
    if (preferences.asked && preferences.asked->set.key == "labels") scene_.is_editing = false;
    mark(preferences.language == before.language && preferences.theme == before.theme ? Stale::panel : Stale::look);
}

void Presenter::on(const Bookmarks& bookmarks) {
    scene_.bookmarks = bookmarks;
    mark(Stale::menus);
}

void Presenter::on(const Browsing& browsing) {
    scene_.browsing = browsing;
    mark(Stale::menus);
}

void Presenter::on(const BoardsChanged& changed) {
    scene_.catalog = changed.catalog;
    dismiss_notice();
    mark(Stale::menus);
}

void Presenter::on(const RecordsChanged& changed) {
    scene_.records = changed;
    mark(Stale::menus);
}

void Presenter::on(const Delivery& delivery) {
    const Parcel& parcel = delivery.parcel;
    scene_.news.reset();
    if (parcel.is_progress || !parcel.packs.empty())
        scene_.news = {parcel.is_progress ? "store.loaded" : "store.pack_added"};
    mark(Stale::panel);
}

void Presenter::dismiss_notice() {
    if (is_notice_shown_) scene_.notice.reset();
}

void Presenter::time_the_wait() {
    constexpr std::chrono::milliseconds a_blink(150);
    const bool waits = scene_.advice.is_awaited || is_dealing_;
    if (waits == (waits_ % 2 == 1)) return;
    ++waits_;
    if (std::exchange(scene_.has_waited, false)) mark(Stale::panel);
    if (!waits) return;
    timers_.after(a_blink, [this, wait = waits_] {
        if (wait != waits_) return;
        scene_.has_waited = true;
        mark(Stale::panel);
    });
}

void Presenter::present() {
    if (scene_.state.revision == 0) return;
    time_the_wait();
    const Stale stale = std::exchange(stale_, Stale::nothing);
    if (stale >= Stale::look) bus_.post(look_of(scene_));
    if (stale >= Stale::menus) bus_.post((scene_.state.sheet ? editor_menus : menus_of)(scene_));
    if (stale >= Stale::panel) bus_.post((scene_.state.sheet ? editor_panel : panel_of)(scene_));
    is_notice_shown_ = true;
}

}  // namespace pegboard
