// The host of the app: an engine for one worker of the browser, and searches for the others. See frontends/app.
#include <emscripten/bind.h>

#include "app/search_json.hpp"
#include "game/engine.hpp"
#include "platform/browser/browser.hpp"

namespace pegboard {
namespace {

using emscripten::val;

/// A Searcher of frontends/app/types.d.ts. Its worker is another instance of this program.
class SearcherInWorker final : public Searcher {
public:
    explicit SearcherInWorker(val script) : script_(std::move(script)) {}

    void start(SearchRequest request, Use use) override {
        const Task then = [this, use = std::move(use)] {
            const auto found = script_["found"].as<std::string>();
            use(found.empty() ? std::nullopt : std::optional(read_result(found)));
        };
        script_.call<void>("start", text_of(request), then);
    }
    void cancel() override { script_.call<void>("cancel"); }

private:
    val script_;
};

/// `locales` are as in "el-GR:en".
Settings settings_for(const Folders& folders, const std::string& locales, const std::string& address) {
    Settings settings(folders, language_for(folders, locales));
    settings.set("address", address);
    return settings;
}

class App {
public:
    App(const val& script, const std::string& locales, const std::string& address)
        : browser_(script),
          coach_(script["coach"]),
          deals_(script["deals"]),
          engine_(platform_, {coach_, deals_}, settings_for(platform_.folders, locales, address),
                  {.progress = true, .view = true, .files = true}) {
        engine_.open({});
    }

    void send(const std::string& command) { engine_.send(read_command(command, 1)); }
    void open(const std::string& name, const std::string& bytes) { engine_.send({OpenFile{name, bytes}}); }
    void catch_up() { engine_.catch_up(); }
    [[nodiscard]] std::string game() const { return write_save(engine_.model().play); }
    [[nodiscard]] std::string progress() { return engine_.progress(); }

    /// The events, as one JSON list.
    std::string drain() {
        std::vector<std::string> events;
        for (const Message& message : engine_.drain())
            if (const auto* event = std::get_if<Event>(&message))
                events.push_back(text_of(
                    event->what, event->answers.frontend == 0 ? std::nullopt : std::optional(event->answers.id)));
        return '[' + joined(events, ",") + ']';
    }

private:
    Browser browser_;
    const Platform platform_ = browser_.platform();
    SearcherInWorker coach_, deals_;
    Engine engine_;
};

std::string search(const std::string& request, const val& ask_if_cancelled) {
    constexpr std::size_t what_a_phone_can_bear = std::size_t{192} << 20;
    static constexpr std::chrono::milliseconds between_asks(100);
    auto next_ask = Limits::Clock::now() + between_asks;
    bool was_cancelled = false;
    const auto is_cancelled = [&] {
        if (was_cancelled || Limits::Clock::now() < next_ask) return was_cancelled;
        was_cancelled = ask_if_cancelled().as<bool>();
        next_ask = Limits::Clock::now() + between_asks;
        return was_cancelled;
    };
    return text_of(run_search(read_request(request), {.memory = what_a_phone_can_bear, .is_cancelled = is_cancelled}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(app) {
    emscripten::class_<App>("App")
        .constructor<const val&, const std::string&, const std::string&>()
        .function("send", &App::send)
        .function("open", &App::open)
        .function("catchUp", &App::catch_up)
        .function("game", &App::game)
        .function("progress", &App::progress)
        .function("drain", &App::drain);
    emscripten::function("search", &search);
}

}  // namespace pegboard
