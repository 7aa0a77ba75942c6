#pragma once

#include "engine/coach.hpp"
#include "engine/dealer.hpp"
#include "engine/editor.hpp"
#include "engine/keeper.hpp"
#include "engine/library.hpp"
#include "engine/presenter.hpp"
#include "engine/recorder.hpp"
#include "engine/referee.hpp"
#include "engine/steward.hpp"

namespace pegboard {

/// What the front ends need of an engine.
struct Needs {
    /// To resume and keep a person's progress.
    bool progress = false;
    /// The look, the menus and the panel.
    bool view = false;
    /// A control to open and download files, where the player cannot reach the folders.
    bool files = false;
};

/// How to start. With nothing, it is the game played last.
struct Opening {
    std::optional<std::string> board{}, game{}, load{}, save{};
    Alteration alteration{};
    std::optional<std::string> puzzle{}, code{};
};

/// The whole game. It has no thread, clock or file system of its own, and `platform` must outlast its workers' jobs.
class Engine {
public:
    Engine(const Platform& platform, Searchers searchers, Settings settings, Needs needs);

    /// Once. This or a later `drain` throws a Problem if that game cannot be had.
    void open(const Opening& opening);

    void send(Request request) { requests_.push_back(std::move(request)); }
    /// Takes in a board, a pack, a save or a file of progress. What is wrong with it comes as a notice.
    void open_file(const std::string& name, const std::string& bytes);
    /// Obeys what was sent, each command with all its consequences before the next. Returns all that passed on the bus.
    [[nodiscard]] std::vector<Message> drain();

    [[nodiscard]] bool has_quit() const { return referee_.has_quit(); }
    /// Whether nothing is left to write.
    [[nodiscard]] bool is_saved() const { return scribe_.is_idle(); }
    [[nodiscard]] std::string saved_game() const { return keeper_.saved_game(); }
    /// With what the player has chosen in play.
    [[nodiscard]] const Settings& settings() const { return steward_.settings(); }

private:
    void settle();

    GameBus bus_;
    std::deque<Request> requests_;
    /// Kept here, so that what a failed `drain` had delivered comes with the next.
    std::vector<Message> delivered_;
    Scribe scribe_;
    Steward steward_;
    Library library_;
    Keeper keeper_;
    Recorder recorder_;
    Referee referee_;
    Dealer dealer_;
    Coach coach_;
    Editor editor_;
    std::optional<Presenter> presenter_;
};

}  // namespace pegboard
