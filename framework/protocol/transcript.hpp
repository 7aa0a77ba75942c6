#pragma once

#include "messages/messages.hpp"
#include "protocol/event_json.hpp"

namespace pegboard {

struct Event {
    enum class Audience { all, viewers, sender };

    Json json;
    Audience audience = Audience::all;
    Sender answers{};

    /// The copy for the one whom it answers.
    [[nodiscard]] Json as_answer() const;
};

/// Turns what passes on the bus into the events that front ends get, in the player's language.
class Transcript {
public:
    explicit Transcript(std::shared_ptr<const Language> language) : language_(std::move(language)) {}

    /// An internal message has none.
    [[nodiscard]] std::vector<Event> events_for(const Message& message);
    [[nodiscard]] const Language& language() const { return *language_; }

private:
    std::vector<Event> of(const State& state);
    std::vector<Event> of(const Notice& notice);

    std::shared_ptr<const Language> language_;
    /// What the last `board` event told of.
    VariantPtr variant_;
    std::string variant_language_;
    /// Notices from before the first state, which no front end may get ahead of it.
    std::vector<Event> early_;
};

}  // namespace pegboard
