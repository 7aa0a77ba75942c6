#pragma once

#include "engine/scene.hpp"
#include "messages/messages.hpp"

namespace pegboard {

/// Keeps the scene up to date, and posts those of the look, the menus and the panel that may have changed.
class Presenter {
public:
    Presenter(GameBus& bus, Props props) : bus_(bus), scene_{std::move(props)} {}

    void on(const State& state);
    void on(const Recap& recap);
    void on(const Hinted& hinted);
    void on(const WentBack& went_back);
    void on(const Notice& notice);
    void on(const Advice& advice);
    void on(const Preferences& preferences);
    void on(const BoardsChanged& changed);
    void on(const RecordsChanged& changed);
    void on(const Parcel& parcel);

    /// Once the bus has drained.
    void present();

private:
    /// Each takes in those before it.
    enum class Stale { nothing, panel, menus, look };

    void mark(Stale stale) { stale_ = std::max(stale_, stale); }
    /// A notice stays until it has been shown and the player has done something since.
    void dismiss_notice();

    GameBus& bus_;
    Scene scene_;
    Stale stale_ = Stale::look;
    bool is_notice_shown_ = false;
};

}  // namespace pegboard
