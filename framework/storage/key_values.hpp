#pragma once

#include <map>

#include "storage/stored_file.hpp"

namespace pegboard {

using Texts = std::map<std::string, std::string>;

[[nodiscard]] Texts read_texts(const Yaml& root, const char* section, unsigned format);
[[nodiscard]] std::string write_texts(Texts texts, const char* section, unsigned format);

/// A file of texts by key, under one `Section`. An empty text removes its key.
template <const std::string_view& Section, unsigned Format>
struct KeyValues {
    [[nodiscard]] static KeyValues read(const Yaml& root) { return {read_texts(root, Section.data(), Format)}; }
    [[nodiscard]] std::string text() const { return write_texts(values, Section.data(), Format); }
    [[nodiscard]] std::string at(const std::string& key) const { return values.contains(key) ? values.at(key) : ""; }

    void add(const KeyValues& changes) {
        for (const auto& [key, value] : changes.values) values[key] = value;
    }

    Texts values;
};

}  // namespace pegboard
