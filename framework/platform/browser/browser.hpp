#pragma once

#include <emscripten/val.h>

#include "platform/platform.hpp"

namespace pegboard {

/// A platform that is a JavaScript object: the Browser of frontends/app/types.d.ts.
class Browser final : public Files, public Store, public Watcher, public Timers, public Worker {
public:
    explicit Browser(emscripten::val script) : script_(std::move(script)) {}

    [[nodiscard]] Platform platform();

    [[nodiscard]] std::string read(const Path& file, std::size_t enough) const override;
    [[nodiscard]] std::vector<Path> list(const Path& folder) const override;
    [[nodiscard]] Stamp stamp(const Path& path) const override;
    void replace(const Path& file, const Contents& contents, IfBusy if_busy) override;
    void remove(const Path& file) override;
    void rename(const Path& file, const Path& to) override;
    [[nodiscard]] bool has_news(const std::vector<Path>& folders) override;
    void after(std::chrono::milliseconds delay, Task task) override;
    /// Each job runs in a transaction of the browser's storage, which locks other tabs out.
    void add(Task job, Task then) override;

private:
    emscripten::val script_;
};

}  // namespace pegboard
