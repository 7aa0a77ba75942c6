// What every front end hears.
#pragma once

#include "catalog/draft.hpp"
#include "catalog/pack.hpp"
#include "catalog/play.hpp"
#include "messages/commands.hpp"
#include "solver/proofs/verdict.hpp"

namespace pegboard {

/// What is in the editor, and what has been found out about it. Holes are those of its canvas.
struct Sheet {
    Draft draft;
    bool can_undo = false, can_redo = false;
    std::optional<Verdict> verdict{};
    Pegs last_holes{};
    /// As the one empty hole.
    Pegs winnable{}, unwinnable{};
    bool is_just_saved = false;
};

struct State {
    std::size_t revision = 0;
    /// Grows when the position does, and not with a selection or a preference.
    std::size_t turn = 0;
    Play play;
    /// The board as its file has it now, on which new games are dealt. A game that began before an edit keeps its own.
    VariantPtr edition;
    std::optional<Hole> selected;
    /// The jump that led here from the state before, if one did.
    std::optional<Jump> last_jump;
    /// Whether the solution is being played.
    bool showing = false;
    bool can_reopen = false;
    /// Whether the game that Reopen leads to is under way.
    bool has_set_aside = false;
    std::optional<InPack> in_pack;
    Day today;
    /// While the editor is open, front ends get this in place of the game.
    std::optional<Sheet> sheet;
    /// As much as a glance shows of the start.
    Verdict start;
    std::optional<Par> par;
    Sender answers;

    /// The selected peg's legal jumps.
    [[nodiscard]] std::vector<Jump> choices() const {
        auto jumps = legal_jumps(play.board(), play.game.position());
        std::erase_if(jumps, [&](Jump jump) { return jump.from != selected; });
        return jumps;
    }

    /// Whether the game has ended as well as it could have.
    [[nodiscard]] bool is_at_best() const {
        const Goal& goal = play.deal.start.goal;
        if (play.status() == Status::perfect || (play.status() == Status::won && goal.holes.none())) return true;
        return !goal.is_figure() && start.settled() && start.perfect == Known::no &&
               play.game.position().pegs.count() == start.best;
    }
};

/// The state again, only for the one who asked.
struct Recap {
    State state;
};

struct Rejected {
    /// Its key ends in the stable code for the reason.
    Phrase why;
    Sender answers;
};

struct Suggestion {
    Jump jump;
    bool proven = false;
    Known winnable = Known::unknown;
};

struct Hinted {
    Suggestion hint;
    Sender answers;
};

struct Outlook {
    std::size_t revision = 0;
    Verdict verdict;
    bool is_final = false;
};

/// A file that the editor has made, for a front end whose player cannot reach the folders.
struct Made {
    std::string name, text;
};

/// Something that the player should know and that is not about the game, such as a mistake in a board file.
struct Notice {
    Problem problem;
};

}  // namespace pegboard
