// What the view's files share.
#pragma once

#include "rules/drawing.hpp"
#include "view/view.hpp"

namespace pegboard {

using protocol::Control;
using protocol::Item;
using protocol::Json;
using protocol::Panel;
using Items = std::vector<Item>;

/// A command as a front end sends it.
[[nodiscard]] Json command(const char* name, const Texts& fields = {});
/// One that goes on with the unfinished game of what `key` names, if there is one.
[[nodiscard]] Json going_on(const char* key, const std::string& name);
[[nodiscard]] Json edit_command(const std::string& action, const std::string& text = "");

[[nodiscard]] std::vector<Control> controls_of(const Model& model);
[[nodiscard]] std::vector<protocol::Section> help_of(const Model& model);

/// Whether the game has ended as well as it could have.
[[nodiscard]] bool is_at_best(const Play& play, const Verdict& start);
[[nodiscard]] std::string name_of_ending(const Model& model, const Play& play);
/// What to do next, or the score, and how that stands to the best and to par.
[[nodiscard]] Phrase situation_of(const Model& model, const StartFacts& start);
[[nodiscard]] Pegs holes_named_in(const Board& board, std::string_view text);
[[nodiscard]] Pegs holes_named_in(const Board& board, const Phrase& phrase);

/// Adds `mark` on those holes, if there are any. Unless it has a `text`, that is under mark.KIND in config/lang.
void add_mark(const Model& model, Panel& panel, protocol::Mark mark, const std::vector<Hole>& holes);
void add_goal_marks(const Model& model, Panel& panel, const Goal& goal, const Pegs& last_holes);
void add_hint_mark(const Model& model, Panel& panel, Jump jump);
/// What the coach says, and its marks on the board.
void add_advice(const Model& model, Panel& panel);

[[nodiscard]] Item with_picture(Item item, const Board& board, const Position& position);
[[nodiscard]] protocol::ItemPlace place_of(const Spot& spot, const Arrows& ways);
/// As Position shows it.
[[nodiscard]] std::string name_of_game(const Model& model, const Play& play, const std::optional<InPack>& in_pack);
[[nodiscard]] std::string name_of_theme(const Model& model, const std::string& theme);

/// The best solution of a puzzle, and one without help before any with.
struct Solved {
    std::size_t moves = 0;
    bool is_at_par = false, aided = false;
};
[[nodiscard]] std::optional<Solved> solved(const Model& model, const Board& board, const Deal& deal,
                                           const std::optional<Par>& par);

/// The packs or one pack's puzzles, whichever was last browsed.
[[nodiscard]] Items pack_menu(const Model& model);
/// For an open pack: its name, and how much of it is solved.
[[nodiscard]] std::string heading_of_pack_menu(const Model& model);
/// What leads there from the Position menu: the course, the day's puzzle and the packs.
[[nodiscard]] Items ways_to_packs(const Model& model);
[[nodiscard]] std::string name_of(const Model& model, const InPack& place);

[[nodiscard]] protocol::Menus editor_menus(const Model& model);
[[nodiscard]] Panel editor_panel(const Model& model);

}  // namespace pegboard
