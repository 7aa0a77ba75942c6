// Errands and findings as text, for a searcher that shares no memory with its engine. Both ends are of one build.
#pragma once

#include "solver/errand.hpp"

namespace pegboard {

[[nodiscard]] std::string text_of(const Errand& errand);
[[nodiscard]] std::string text_of(const Finding& finding);
[[nodiscard]] Errand read_errand(const std::string& text);
[[nodiscard]] Finding read_finding(const std::string& text);

}  // namespace pegboard
