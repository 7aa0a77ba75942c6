#pragma once

#include <deque>

#include "common/session.hpp"

namespace pegboard::frontend {

/// The line on which jumps are typed in full screen. It stays open from one jump to the next, since several of the
/// columns' letters are otherwise the keys of controls.
class Typing {
public:
    Typing(const Host& host, Session& session) : host_(host), session_(session) {}

    // Each returns whether the input was for this line.
    bool take(const std::string& character);
    bool take(Key key);

    /// After each event. A move's next jump is sent only once the one before it has been played.
    void on_event(const std::string& name);

    std::optional<std::string> line;

private:
    void send_next();

    const Host& host_;
    Session& session_;
    std::deque<Json> unsent_;
};

}  // namespace pegboard::frontend
