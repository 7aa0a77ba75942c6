#include "platform/posix/environment.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#include "platform/posix/msgfmt.hpp"

namespace pegboard {
namespace {

std::string environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

Path home_folder() {
    const passwd* user = environment("HOME").empty() ? getpwuid(getuid()) : nullptr;
    return user == nullptr ? environment("HOME") : user->pw_dir;
}

Path user_folder(const char* variable, const char* under_home) {
    const Path chosen = environment(variable);
    return (chosen.is_absolute() ? chosen : home_folder() / under_home) / "pegboard";
}

}  // namespace

Folders folders_of_this_program(const Files& files) {
    const Path bin = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    const Path data = (bin / PEGBOARD_BIN_TO_DATA).lexically_normal();
    std::error_code ignored;
    return {.files = files,
            .config = data / "config",
            .variants = data / "variants",
            .frontends = (bin / PEGBOARD_BIN_TO_FRONTENDS).lexically_normal(),
            .user_config = user_folder("XDG_CONFIG_HOME", ".config"),
            .user_data = user_folder("XDG_DATA_HOME", ".local/share"),
            .user_state = user_folder("XDG_STATE_HOME", ".local/state"),
            .working = std::filesystem::current_path(ignored),
            .compile_catalogue = run_msgfmt};
}

std::string wanted_locales() {
    std::string locale;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"})
        if (locale.empty()) locale = environment(variable);
    const bool is_plain = locale.empty() || locale == "C" || locale == "POSIX";
    return is_plain || environment("LANGUAGE").empty() ? locale : environment("LANGUAGE");
}

}  // namespace pegboard
