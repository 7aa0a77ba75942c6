#pragma once

#include "engine/scribe.hpp"

namespace pegboard {

/// Owns the player's records.
class Recorder {
public:
    Recorder(GameBus& bus, Scribe& scribe) : bus_(bus), scribe_(scribe) {}

    void on(const State& state);
    void on(const Played& played);
    void on(const Delivery& delivery);
    void on(const Browsed& browsed);

private:
    void load(const VariantPtr& variant);
    void announce();
    Stored<Records>& book_of(const Board& board) { return book_called(records_name(board)); }
    /// Apart from the boards', since the days in a row span them.
    Stored<Records>& daily_book() { return book_called("daily.yaml"); }
    Stored<Records>& book_called(const std::string& name);

    GameBus& bus_;
    Scribe& scribe_;
    const Path folder_ = scribe_.platform().folders.user_state / "records";
    std::map<std::string, Stored<Records>> books_;
    VariantPtr edition_;
    bool has_records_ = false;
    std::optional<std::size_t> best_turn_;
};

}  // namespace pegboard
