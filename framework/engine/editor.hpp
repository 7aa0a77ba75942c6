#pragma once

#include <random>

#include "engine/publisher.hpp"
#include "engine/searcher.hpp"
#include "storage/drafts.hpp"

namespace pegboard {

/// Owns the drafts. The referee passes it the commands that are for it, and closes it when another game comes into
/// play.
class Editor {
public:
    Editor(GameBus& bus, Scribe& scribe, Searcher& searcher) : bus_(bus), scribe_(scribe), searcher_(searcher) {}

    /// Once a game is in play, opens again if it was open when the game last ran.
    void resume() { resumes_ = true; }

    void on(const EditWanted& wanted);
    void on(const State& state);
    void on(const Preferences& preferences) { language_ = preferences.language; }

private:
    // These may throw a Problem, before they have changed anything.
    void open(Draft::Kind kind, bool as_it_was);
    void obey(const Edit& edit);
    [[nodiscard]] Draft edited(Draft draft, const Edit& edit);
    void leave_for_game(const Sender& sender);

    void close();
    void keep();
    /// Once the strokes have paused, each search in turn.
    void examine();
    void search(Errand errand, const std::function<void(const Finding&)>& use);
    void search_starts();

    GameBus& bus_;
    Scribe& scribe_;
    Searcher& searcher_;
    Publisher publisher_{bus_, scribe_};
    Stored<Drafts> drafts_{scribe_, scribe_.platform().folders.user_state / "drafts.yaml"};
    std::mt19937 chance_{scribe_.platform().seed};
    std::shared_ptr<const Language> language_;
    Play in_play_;
    bool resumes_ = false;

    std::optional<Sheet> sheet_;
    std::vector<Draft> undo_, redo_;
    bool stroke_erases_ = false;
    /// Grows with each change, which makes what is being searched for stale.
    std::size_t changes_ = 0;
};

}  // namespace pegboard
