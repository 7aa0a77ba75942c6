#include "engine/presenter.hpp"

#include <utility>

namespace pegboard {

void Presenter::on(const State& state) {
    const State before = std::exchange(scene_.state, state);
    const bool new_turn = state.turn != before.turn;
    if (new_turn) scene_.hint.reset();
    if (new_turn) scene_.went_back.reset();
    if (state.answers.frontend != 0) scene_.has_loaded = false;
    if (state.answers.frontend != 0 && (new_turn || state.selected != before.selected)) dismiss_notice();
    const bool same_game = state.play.variant == before.play.variant && state.edition == before.edition &&
                           state.play.deal.id == before.play.deal.id && state.play.deal.start == before.play.deal.start;
    mark(same_game ? Stale::panel : Stale::menus);
}

void Presenter::on(const Recap& /*recap*/) { mark(Stale::panel); }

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
    mark(preferences.language == before.language && preferences.theme == before.theme ? Stale::panel : Stale::look);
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

void Presenter::on(const Parcel& parcel) {
    scene_.has_loaded = parcel.is_progress;
    mark(Stale::panel);
}

void Presenter::dismiss_notice() {
    if (is_notice_shown_) scene_.notice.reset();
}

void Presenter::present() {
    if (scene_.state.revision == 0) return;
    const Stale stale = std::exchange(stale_, Stale::nothing);
    if (stale >= Stale::look) bus_.post(look_of(scene_));
    if (stale >= Stale::menus) bus_.post(menus_of(scene_));
    if (stale >= Stale::panel) bus_.post(panel_of(scene_));
    is_notice_shown_ = true;
}

}  // namespace pegboard
