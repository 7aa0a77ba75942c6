#include "storage/preferences.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>
#include <yaml-cpp/stlemitter.h>

#include "storage/stored_file.hpp"

namespace pegboard {
namespace {

constexpr unsigned preferences_format = 1;

}  // namespace

ChosenSettings ChosenSettings::read(const Yaml& root) {
    check_format(root, {preferences_format});
    ChosenSettings chosen;
    for (const auto& [key, value] : root.at("preferences").flattened()) chosen.values[key] = value->text();
    return chosen;
}

std::string ChosenSettings::text() const {
    YAML::Emitter out;
    out << YAML::BeginMap << "format" << preferences_format << "preferences" << values << YAML::EndMap << YAML::Newline;
    return out.c_str();
}

}  // namespace pegboard
