#pragma once

#include <nlohmann/json.hpp>
#include <optional>

namespace pegboard {

using Json = nlohmann::ordered_json;

/// On one line, and valid whatever bytes its strings hold.
[[nodiscard]] inline std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class T>
[[nodiscard]] Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace pegboard
