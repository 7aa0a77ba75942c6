// The host of the app: an engine for one worker of the browser, and errands for the others. See frontends/app.
#include <emscripten/bind.h>

#include "engine/engine.hpp"
#include "platform/browser/browser.hpp"
#include "protocol/errand_json.hpp"
#include "protocol/transcript.hpp"

namespace pegboard {
namespace {

using emscripten::val;

/// A Searcher of frontends/app/types.d.ts. Its worker is another instance of this program.
class SearcherInWorker final : public Searcher {
public:
    explicit SearcherInWorker(val script) : script_(std::move(script)) {}

    void start(Errand errand, Use use) override {
        const Task then = [this, use = std::move(use)] {
            const auto found = script_["found"].as<std::string>();
            use(found.empty() ? std::nullopt : std::optional(read_finding(found)));
        };
        script_.call<void>("start", text_of(errand), then);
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
          dealer_(script["dealer"]),
          engine_(platform_, {coach_, dealer_}, settings_for(platform_.folders, locales, address),
                  {.progress = true, .view = true, .files = true}),
          transcript_(std::make_shared<const Language>(platform_.folders, engine_.settings().language())) {
        engine_.open({});
    }

    void send(const std::string& command) { engine_.send(read_command(command, 1)); }
    void open(const std::string& name, const std::string& bytes) { engine_.open_file(name, bytes); }
    [[nodiscard]] std::string game() const { return engine_.saved_game(); }
    [[nodiscard]] std::string progress() const { return write_progress(platform_.folders); }

    /// The events, as one JSON list.
    std::string drain() {
        Json events = Json::array();
        for (const Message& message : engine_.drain())
            for (const Event& event : transcript_.events_for(message))
                events.push_back(event.answers.frontend == 0 ? event.json : event.as_answer());
        return text_of(events);
    }

private:
    Browser browser_;
    const Platform platform_ = browser_.platform();
    SearcherInWorker coach_, dealer_;
    Engine engine_;
    Transcript transcript_;
};

std::string search(const std::string& errand) {
    constexpr std::size_t what_a_phone_can_bear = std::size_t{192} << 20;
    return text_of(run_errand(read_errand(errand), {.memory = what_a_phone_can_bear}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(app) {
    emscripten::class_<App>("App")
        .constructor<const val&, const std::string&, const std::string&>()
        .function("send", &App::send)
        .function("open", &App::open)
        .function("game", &App::game)
        .function("progress", &App::progress)
        .function("drain", &App::drain);
    emscripten::function("search", &search);
}

}  // namespace pegboard
