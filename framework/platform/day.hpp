#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace pegboard {

using Day = std::chrono::sys_days;

/// By the calendar of the place where the game is played.
[[nodiscard]] Day local_day();

/// As in "2027-01-04".
[[nodiscard]] std::string name_of(Day day);
[[nodiscard]] std::optional<Day> day_named(std::string_view name);

}  // namespace pegboard
