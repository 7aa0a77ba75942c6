// What pegboard and pegtool share on the command line.
#pragma once

#include "platform/native/disk.hpp"
#include "platform/native/environment.hpp"
#include "settings/settings.hpp"
#include "solver/machine/limits.hpp"
#include "text/language.hpp"

namespace CLI {
class App;
}

namespace pegboard {

enum ExitStatus { done = 0, could_not_run = 1, bad_input = 2 };

/// Thrown where the input is right but this machine cannot do as it asks.
struct CannotRun : Problem {
    using Problem::Problem;
};

/// The surroundings of one run of a program.
class Program {
public:
    /// Calls `body`, and reports what it throws in the user's language. Returns the exit status.
    static int run(int argc, char** argv, int (*body)(Program&));

    /// Adds --lang, --set, --config, --version and --help to `app`, and parses the command line.
    void parse(CLI::App& app);
    /// Defaults, the user's file, --config, then flags: each overrides those before it.
    [[nodiscard]] Settings settings();

    [[nodiscard]] std::string say(const Phrase& phrase) const { return language.say(phrase); }

    Disk disk;
    const Folders folders = folders_of_this_program(disk);
    Language language;

private:
    std::vector<std::string> arguments_;
    std::string lang_;
    std::string config_;
    std::vector<std::string> assignments_;
};

/// The memory and the instruction set that the settings allow a search.
[[nodiscard]] Limits limits_from(const Settings& settings);

}  // namespace pegboard
