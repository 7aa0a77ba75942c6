#pragma once

#include <optional>
#include <pegboard/frontend.hpp>
#include <string>

namespace pegboard::frontend {

/// Lines from standard input, read without ever blocking the events. Blank lines are skipped, and a huge line is cut
/// to a length that the host still refuses.
class LineInput {
public:
    explicit LineInput(const plugin::Host& host);

    /// The next line, or nothing if input has ended or an event may have come first.
    [[nodiscard]] std::optional<std::string> next();
    [[nodiscard]] bool has_ended() const { return ended_ && buffer_.empty(); }

private:
    /// Shared with the thread that reads, which may still be blocked when the game ends.
    struct Reading;

    /// Waits for some input, which is empty at the end. Each system has its own, in platform/.
    [[nodiscard]] static std::string read_some();

    std::shared_ptr<Reading> reading_;
    std::shared_ptr<void> waking_;
    std::string buffer_;
    bool ended_ = false;
};

}  // namespace pegboard::frontend
