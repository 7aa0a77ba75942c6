#include "host/session.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <iostream>

#include "platform/native/signals.hpp"
#include "platform/native/system.hpp"
#include "plugin/gateway.hpp"

namespace pegboard {
namespace {

/// The machine's own of all that an engine is handed.
struct Machine {
    Machine(Program& program, const Limits& limits)
        : platform{program.folders, program.disk, *watcher, loop, reading, writing, std::random_device{}()},
          coach(thinking, limits),
          deals(reading, limits) {}

    Loop loop;
    std::unique_ptr<Watcher> watcher = system::make_watcher();
    Platform platform;
    WorkerThread thinking{loop}, reading{loop}, writing{loop};
    SearcherOnWorker coach, deals;
};

/// Runs the loop's next task, and returns what that led to.
std::vector<Message> step(Loop& loop, Engine& engine) try {
    loop.run_next();
    return engine.drain();
} catch (const std::bad_alloc& error) {
    spdlog::info("{}", error.what());  // it has cost one task, which is no reason to lose the game
    return {};
}

/// Returns the exit status.
int play_to_the_end(Loop& loop, Engine& engine, Gateway& gateway, const Opening& opening) {
    const Preferences& preferences = engine.model().preferences;
    // These are told once the front ends have ended, since the console has the terminal until then.
    Warnings last_words;
    int failure = done;
    try {
        engine.open(opening);
        for (auto messages = engine.drain();; messages = step(loop, engine)) {
            for (const Message& message : messages) {
                const auto* event = std::get_if<Event>(&message);
                if (event == nullptr) continue;
                if (event->problem && engine.has_quit()) {
                    last_words.push_back(*event->problem);
                    continue;
                }
                if (event->problem) spdlog::warn("{}", preferences.language().report(*event->problem));
                gateway.broadcast(*event);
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
    for (const Problem& problem : last_words) std::cerr << preferences.language().report(problem) << '\n';
    if (!status) std::_Exit(could_not_run);
    return std::max(failure, *status);
}

}  // namespace

int play(Program& program, const Options& options, const std::vector<Plugin>& plugins) {
    const auto any_has = [&](pegboard_trait trait) {
        return std::ranges::any_of(plugins, [&](const Plugin& plugin) { return plugin.has(trait); });
    };
    const Settings settings = program.settings();
    Machine machine(program, limits_from(settings));
    Loop& loop = machine.loop;
    Engine engine(machine.platform, {machine.coach, machine.deals}, settings,
                  {any_has(PEGBOARD_INTERACTIVE), any_has(PEGBOARD_VIEW), false, any_has(PEGBOARD_LOCAL)});
    const Preferences& preferences = engine.model().preferences;
    program.language = preferences.language();
    Gateway gateway(loop, preferences, [&](Request request) { engine.send(std::move(request)); });
    const Signals signals([&] { loop.after({}, [&] { engine.send({Quit{}}); }); });

    // The front ends open their windows while the boards are read.
    Texts for_plugins = preferences.settings().all();
    for_plugins["state-folder"] = program.folders.user_state.string();
    return gateway.run(plugins, for_plugins, [&] { return play_to_the_end(loop, engine, gateway, options.opening); });
}

}  // namespace pegboard
