#include "host/session.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/core/demangle.hpp>
#include <iostream>

#include "platform/posix/signals.hpp"
#include "plugin/gateway.hpp"
#include "text/unicode.hpp"

namespace pegboard {
namespace {

void log_message(const Message& message, const std::vector<Event>& events, const Language& language) {
    if (const auto* notice = std::get_if<Notice>(&message)) spdlog::warn("{}", language.report(notice->problem));
    if (!spdlog::should_log(spdlog::level::debug)) return;
    const auto kind_of = [](const auto& each) { return boost::core::demangle(typeid(each).name()); };
    if (const auto* request = std::get_if<Request>(&message))
        spdlog::debug("bus: {}", printable(text_of(json_of(request->command)), 1000));
    else if (events.empty()) spdlog::debug("bus: {}", std::visit(kind_of, message));
    for (const Event& event : events) spdlog::debug("bus: {}", printable(text_of(event.json), 1000));
}

/// The machine's own of all that an engine is handed.
struct Machine {
    Machine(Program& program, const Limits& limits)
        : platform{program.folders, program.disk, watcher, loop, errands, writing, std::random_device{}()},
          coach(thinking, limits),
          dealer(errands, limits) {}

    Loop loop;
    Inotify watcher;
    Platform platform;
    WorkerThread thinking{loop}, errands{loop}, writing{loop};
    SearcherOnWorker coach, dealer;
};

/// Runs the loop's next task, and returns what that led to.
std::vector<Message> step(Loop& loop, Engine& engine) try {
    loop.run_next();
    return engine.drain();
} catch (const std::bad_alloc& error) {
    spdlog::info("{}", error.what());  // it has cost one task, which is no reason to lose the game
    return {};
}

}  // namespace

int play(Program& program, const Options& options, const std::vector<Plugin>& plugins) {
    const auto any_has = [&](pegboard_trait trait) {
        return std::ranges::any_of(plugins, [&](const Plugin& plugin) { return plugin.has(trait); });
    };
    const Settings settings = program.settings();
    Machine machine(program, limits_from(settings));
    Loop& loop = machine.loop;
    Engine engine(machine.platform, {machine.coach, machine.dealer}, settings,
                  {any_has(PEGBOARD_INTERACTIVE), any_has(PEGBOARD_VIEW)});
    program.speak(engine.settings().language());
    Transcript transcript(program.language);
    Gateway gateway(loop, transcript, [&](Request request) { engine.send(std::move(request)); });
    const Signals signals([&] { loop.after({}, [&] { engine.send({Quit{}}); }); });

    // The front ends open their windows while the boards are read.
    Strings for_plugins = engine.settings().all();
    for_plugins["state-folder"] = program.folders.user_state;
    gateway.start(plugins, for_plugins);

    // These are told once the front ends have ended, since the console has the terminal until then.
    Warnings last_words;
    int failure = done;
    try {
        engine.open(options.opening);
        for (auto messages = engine.drain();; messages = step(loop, engine)) {
            for (const Message& message : messages) {
                const auto* notice = std::get_if<Notice>(&message);
                if (notice != nullptr && engine.has_quit()) {
                    last_words.push_back(notice->problem);
                    continue;
                }
                const std::vector<Event> events = transcript.events_for(message);
                log_message(message, events, transcript.language());
                for (const Event& event : events) gateway.broadcast(event);
            }
            if (engine.has_quit() && engine.is_saved()) break;
        }
    } catch (const Problem& problem) {
        last_words.push_back(problem);
        failure = bad_input;
    } catch (const std::exception& error) {  // such as no memory even to start; the front ends must still be ended
        spdlog::error("{}", error.what());
        failure = could_not_run;
    }

    const auto status = gateway.finish();
    for (const Problem& problem : last_words) std::cerr << transcript.language().report(problem) << '\n';
    if (!status) std::_Exit(could_not_run);
    return std::max(failure, *status);
}

}  // namespace pegboard
