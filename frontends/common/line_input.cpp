#include "common/line_input.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace pegboard::frontend {

struct LineInput::Reading {
    std::mutex mutex;
    std::condition_variable changed;
    std::optional<std::string> chunk;
    bool has_event = false;
};

LineInput::LineInput(const plugin::Host& host) : reading_(std::make_shared<Reading>()) {
    waking_ = host.on_event([reading = reading_] {
        const std::scoped_lock lock(reading->mutex);
        reading->has_event = true;
        reading->changed.notify_all();
    });
    std::thread([reading = reading_] {
        for (bool has_more = true; has_more;) {
            std::string text = read_some();
            has_more = !text.empty();
            std::unique_lock lock(reading->mutex);
            reading->changed.wait(lock, [&] { return !reading->chunk; });
            reading->chunk = std::move(text);
            reading->changed.notify_all();
        }
    }).detach();
}

std::optional<std::string> LineInput::next() {
    constexpr std::size_t max_line = std::size_t{128} << 10;
    while (!has_ended()) {
        if (const auto end = buffer_.find('\n'); end != std::string::npos) {
            std::string line = buffer_.substr(0, end);
            buffer_.erase(0, end + 1);
            if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
            if (line.find_first_not_of(" \t") != std::string::npos) return line;
            continue;
        }
        std::unique_lock lock(reading_->mutex);
        reading_->changed.wait(lock, [this] { return reading_->has_event || reading_->chunk; });
        if (std::exchange(reading_->has_event, false)) break;
        std::string text = std::exchange(reading_->chunk, std::nullopt).value_or("");
        reading_->changed.notify_all();
        ended_ = text.empty();
        std::ranges::replace(text, '\r', '\n');
        std::ranges::replace(text, '\0', '\x01');  // a NUL would hide the rest of its line from the host
        buffer_.resize(std::min(buffer_.size(), max_line));
        buffer_ += ended_ ? "\n" : text;
    }
    return std::nullopt;
}

}  // namespace pegboard::frontend
