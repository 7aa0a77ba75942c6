#pragma once

#include "engine/scene.hpp"
#include "messages/messages.hpp"
#include "platform/platform.hpp"

namespace pegboard {

/// Keeps the scene up to date, and posts those of the look, the menus and the panel that may have changed.
class Presenter {
public:
    Presenter(GameBus& bus, Timers& timers, Props props) : bus_(bus), timers_(timers), scene_{std::move(props)} {}

    void on(const State& state);
    void on(const Recap& recap);
    void on(const Hinted& hinted);
    void on(const WentBack& went_back);
    void on(const Notice& notice);
    void on(const Advice& advice);
    void on(const Preferences& preferences);
    void on(const Bookmarks& bookmarks);
    void on(const Browsing& browsing);
    void on(const DealWanted& /*wanted*/) { is_dealing_ = true; }
    void on(const Dealt& /*dealt*/) { is_dealing_ = false; }
    void on(const BoardsChanged& changed);
    void on(const RecordsChanged& changed);
    void on(const Delivery& delivery);

    /// Once the bus has drained.
    void present();

private:
    /// Each takes in those before it.
    enum class Stale { nothing, panel, menus, look };

    void mark(Stale stale) { stale_ = std::max(stale_, stale); }
    /// A notice stays until it has been shown and the player has done something since.
    void dismiss_notice();
    void time_the_wait();

    GameBus& bus_;
    Timers& timers_;
    Scene scene_;
    Stale stale_ = Stale::look;
    bool is_notice_shown_ = false;
    bool is_dealing_ = false;
    /// Odd while the player waits for a search.
    std::size_t waits_ = 0;
};

}  // namespace pegboard
