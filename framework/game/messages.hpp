// All that passes on the bus: commands in, events out, and finished jobs.
#pragma once

#include "bus/bus.hpp"
#include "game/commands.hpp"
#include "protocol/events.hpp"

namespace pegboard {

struct Event {
    enum class Audience { all, viewers, sender };

    protocol::Event what;
    Audience audience = Audience::all;
    Sender answers{};
    /// Of a notice, for a log that can quote the line of a file.
    std::optional<Problem> problem{};
};

/// A search, a write or a pause is over.
struct Finished {
    /// Of the command that waits for it, or 0.
    std::size_t ticket = 0;
    Task rest;
};

using GameBus = Bus<Request, Event, Finished>;
using Message = GameBus::Message;

}  // namespace pegboard
