// The bus on standard input and output, one JSON object a line.
#include <iostream>
#include <pegboard/frontend.hpp>

#include "common/line_input.hpp"

namespace {

using pegboard::plugin::Host;
using pegboard::plugin::Json;

int run(const Host& host) {
    pegboard::frontend::LineInput input(host);
    bool awaits_answer = true;  // at first, the opening state
    for (bool begun = false;;) {
        const auto waiting = host.receive_text(awaits_answer ? -1 : 0);
        if (!waiting) {
            const auto line = input.next();
            awaits_answer = line || input.has_ended();
            if (awaits_answer) host.send_text(line.value_or(R"({"command":"quit"})"));
            continue;
        }
        const std::string& text = *waiting;
        const Json event = Json::parse(text);
        const std::string name = event.value("event", "");
        if (name == "quit") return 0;
        if (!(std::cout << text << '\n' << std::flush)) host.send({{"command", "quit"}});
        if (event.contains("answer") || (!begun && name == "state")) awaits_answer = false;
        begun = begun || name == "state";
    }
}

}  // namespace

const pegboard_frontend_v1 pegboard_frontend = pegboard::plugin::frontend<run>();
