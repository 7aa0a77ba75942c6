#include "storage/key_values.hpp"

#include "storage/yaml_output.hpp"

namespace pegboard {

Texts read_texts(const Yaml& root, const char* section, unsigned format) {
    check_format(root, {format});
    Texts texts;
    for (const auto& [key, value] : root.at(section).flattened()) texts[key] = value->text();
    return texts;
}

std::string write_texts(Texts texts, const char* section, unsigned format) {
    std::erase_if(texts, [](const auto& each) { return each.second.empty(); });
    YAML::Emitter out;
    out << YAML::BeginMap << "format" << format << section << YAML::BeginMap;
    for (const auto& [key, text] : texts) out << key << Quoted{text};
    return finished(out << YAML::EndMap);
}

}  // namespace pegboard
