#pragma once

#include <nlohmann/json.hpp>

#include "messages/events.hpp"
#include "messages/view.hpp"
#include "protocol/command_json.hpp"
#include "text/language.hpp"

namespace pegboard {

[[nodiscard]] Json json_of(const Variant& variant, const Language& language);
[[nodiscard]] Json json_of(const State& state, const Language& language);
[[nodiscard]] Json json_of(const Rejected& rejected, const Board& board, const Language& language);
[[nodiscard]] Json json_of(const Hinted& hinted, const Board& board);
[[nodiscard]] Json json_of(const Outlook& outlook, const Language& language);
[[nodiscard]] Json json_of(const Notice& notice, const Language& language);
[[nodiscard]] Json json_of(const Look& look);
[[nodiscard]] Json json_of(const Menus& menus);
[[nodiscard]] Json json_of(const Panel& panel);

/// The fields that `outlook` and pegtool's `solve` share.
[[nodiscard]] Json json_of(const Verdict& verdict, const Language& language);
/// A number for a numbered game, and otherwise a string.
[[nodiscard]] Json json_of_game(const std::string& game);

template <class T>
[[nodiscard]] Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace pegboard
