#include <unistd.h>

#include "console/encoding.hpp"
#include "console/lines.hpp"
#include "console/screen.hpp"

namespace {

using namespace pegboard::frontend;

bool is_on_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

unsigned traits() {
    adopt_locale(isatty(STDOUT_FILENO) != 0);
    return PEGBOARD_VIEW | PEGBOARD_LOCAL | (is_on_terminal() ? PEGBOARD_INTERACTIVE : 0);
}

int run(const Host& host) {
    if (!is_on_terminal() || !play_full_screen(host)) play_by_lines(host);
    return 0;
}

}  // namespace

const pegboard_frontend_v1 pegboard_frontend = pegboard::plugin::frontend<run>(traits);
