#include "support/home.hpp"

namespace test {

// It is ended by Ctrl-C, which Windows has too.
Script::Script(const Arguments& command, const Environment& environment) : process(command, environment, SIGINT) {
    if (read()["event"] != "board" || read()["event"] != "state")
        throw std::runtime_error("it must begin with board and state");
}

Json Script::read() {
    Json event = Json::parse(process.read_line());
    if (event["event"] == "board") board = event;
    if (event["event"] == "state") state = event;
    return event;
}

Json Script::ask(const Json& command) {
    process.write((command.is_string() ? command.get<std::string>() : command.dump()) + '\n');
    for (;;)
        if (Json event = read(); event.contains("answer")) return event;
}

Json Script::play(const std::string& jumps) {
    Json answer;
    for (const std::string& jump : split(jumps, ' '))
        answer = ask({{"command", "jump"}, {"from", split(jump, '-')[0]}, {"to", split(jump, '-')[1]}});
    return answer;
}

Json Script::next(const std::string& name) {
    for (;;)
        if (Json event = read(); event["event"] == name) return event;
}

}  // namespace test
