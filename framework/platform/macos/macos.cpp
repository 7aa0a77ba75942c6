#include <thread>

#include "platform/native/system.hpp"

namespace pegboard::system {

std::unique_ptr<Watcher> make_watcher() {
    /// So every file's stamp is taken each time.
    struct Unsure final : Watcher {
        bool has_news(const std::vector<Path>& /*folders*/) override { return true; }
    };
    return std::make_unique<Unsure>();
}

void tune_heap() {}

std::size_t count_cores() { return std::thread::hardware_concurrency(); }

}  // namespace pegboard::system
