#include "engine/editor.hpp"

#include <algorithm>

#include "catalog/directions.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

using Action = Edit::Action;
using Kind = Draft::Kind;

std::size_t choice_in(const Edit& edit, const std::vector<std::string>& choices) {
    return choice_for(Edit::names.at(static_cast<std::size_t>(edit.action)), edit.text, choices);
}

void toggle_step(Directions& directions, const Edit& edit) {
    const Point step =
        compass_of(directions.lattice).at(choice_in(edit, {compass_points.begin(), compass_points.end()}));
    if (step == Point{}) throw Problem({"rejected.bad_value", {{"key", "step"}, {"value", edit.text}}});
    if (std::erase(directions.steps, step) == 0) directions.steps.push_back(step);
}

/// A lattice, or a number of rows.
Draft on_grid(const Draft& draft, const Edit& edit) {
    std::vector<std::string> choices{"square", "triangular"};
    for (int rows = Draft::smallest_grid; rows <= Draft::largest_grid; ++rows) choices.push_back(std::to_string(rows));
    const std::size_t choice = choice_in(edit, choices);
    return choice < 2 ? draft.on_grid(static_cast<Lattice>(choice), draft.rows())
                      : draft.on_grid(draft.directions.lattice, std::stoi(edit.text));
}

bool is_same_board(const Draft& a, const Draft& b) {
    return a.canvas == b.canvas && a.holes == b.holes && a.directions == b.directions;
}

/// A full board gets the empty hole nearest its middle that is known to be winnable, if any is.
Draft with_an_empty_hole(const Sheet& sheet) {
    Draft draft = sheet.draft;
    if (draft.position.pegs.none()) throw Problem({"rejected.no_peg_drawn"});
    if (draft.position.pegs != draft.holes) return draft;
    if (draft.kind == Kind::position || draft.holes.count() < 2) throw Problem({"rejected.no_empty_hole"});
    const auto choices = holes_in(sheet.winnable.any() ? sheet.winnable : draft.holes);
    draft.position.pegs.reset(choices[choices.size() / 2]);
    return draft;
}

}  // namespace

void Editor::on(const EditWanted& wanted) try {
    const Action action = wanted.edit.action;
    if (action == Action::position || action == Action::board)
        open(action == Action::board ? Kind::board : Kind::position, false);
    else if (!sheet_) throw Problem({"rejected.not_editing"});
    else if (action == Action::close) close();
    else if (action == Action::play || (action == Action::save && sheet_->draft.kind == Kind::board))
        return leave_for_game(wanted.sender);
    else obey(wanted.edit);
    bus_.post(Edited{sheet_, wanted.sender});
} catch (const Problem& problem) {
    bus_.post(Rejected{problem.phrase, wanted.sender});
}

void Editor::on(const State& state) {
    in_play_ = state.play;
    if (sheet_ && !state.sheet) close();
    if (!std::exchange(resumes_, false) || !drafts_.read().open) return;
    open(*drafts_.value().open, true);
    bus_.post(Edited{sheet_});
}

void Editor::open(Kind kind, bool as_it_was) {
    constexpr int usual_rows = 9;
    const Drafts& kept = drafts_.read();
    undo_ = redo_ = {};
    Draft draft = kept.board.value_or(Draft::of_board(Lattice::square, usual_rows));
    if (kind == Kind::position) draft = Draft::of_position(in_play_.variant, in_play_.game.position());
    if (kind == Kind::position && kept.position && kept.position_on == records_name(in_play_.board())) {
        const Position& left = kept.position->position;
        Draft earlier = Draft::of_position(draft.canvas, {left.pegs & draft.holes, {left.goal.holes & draft.holes}});
        earlier.name = kept.position->name;
        if (as_it_was) draft = earlier;
        else if (earlier.position != draft.position) undo_ = {earlier};  // so that it is not lost
    }
    sheet_ = {draft, !undo_.empty()};
    keep();
    examine();
}

void Editor::obey(const Edit& edit) {
    constexpr std::size_t most_undone = 500;
    const Draft before = sheet_->draft;
    Draft draft = before;
    if (edit.action == Action::undo || edit.action == Action::redo) {
        auto [from, to] = edit.action == Action::undo ? std::tie(undo_, redo_) : std::tie(redo_, undo_);
        if (from.empty())
            throw Problem({edit.action == Action::undo ? "rejected.nothing_to_undo" : "rejected.nothing_to_redo"});
        draft = from.back();
        from.pop_back();
        to.push_back(before);
        std::tie(draft.tool, draft.mirror, draft.name) = std::tie(before.tool, before.mirror, before.name);
    } else if (edit.action == Action::save) {
        publisher_.add_puzzle(with_an_empty_hole(*sheet_), *language_);
    } else {
        draft = edited(draft, edit);
    }
    const bool has_changed = !is_same_board(draft, before) || draft.position != before.position;
    if (has_changed && edit.action != Action::undo && edit.action != Action::redo) {
        if (edit.action != Action::paint || undo_.empty()) undo_.push_back(before);
        if (undo_.size() > most_undone) undo_.erase(undo_.begin());
        redo_.clear();
    }
    if (!is_same_board(draft, before)) sheet_->winnable = sheet_->unwinnable = {};
    sheet_->draft = draft;
    sheet_->can_undo = !undo_.empty();
    sheet_->can_redo = !redo_.empty();
    sheet_->is_just_saved = edit.action == Action::save;
    keep();
    if (has_changed) examine();
}

Draft Editor::edited(Draft draft, const Edit& edit) {
    constexpr std::size_t longest_name = 50;
    const bool is_board = draft.kind == Kind::board;
    if (edit.action == Action::tap || edit.action == Action::paint) {
        if (edit.text.empty()) return draft;
        const Hole cell = hole_called(draft.canvas->board, edit.text);
        if (edit.action == Action::tap) stroke_erases_ = draft.erases_from(cell);
        draft.paint(cell, stroke_erases_);
    } else if (edit.action == Action::clear || edit.action == Action::fill) {
        draft.paint_all(edit.action == Action::clear);
    } else if (edit.action == Action::name) {
        draft.name = printable(trimmed(Source("", edit.text).lines().front()), longest_name);
    } else if (edit.action == Action::tool) {
        draft.tool = static_cast<Draft::Tool>(is_board ? choice_in(edit, {"holes", "pegs"})
                                                       : 1 + choice_in(edit, {"pegs", "finish", "figure"}));
    } else if (!is_board) {
        throw Problem({"rejected.not_drawing"});
    } else if (edit.action == Action::mirror) {
        draft.mirror = static_cast<Draft::Mirror>(choice_in(edit, {"none", "across", "both"}));
    } else if (edit.action == Action::step) {
        toggle_step(draft.directions, edit);
    } else if (edit.action == Action::grid) {
        return on_grid(draft, edit);
    } else if (!draft.take_random_shape(chance_())) {
        throw Problem({"rejected.no_shape"});
    }
    return draft;
}

void Editor::leave_for_game(const Sender& sender) {
    const Draft draft = with_an_empty_hole(*sheet_);
    if (draft.kind == Kind::board) return publisher_.add_board(draft, *language_, sender);
    if (draft.position.goal.holes == draft.holes) throw Problem({"rejected.no_empty_hole"});
    bus_.post(GameWanted{GameWanted::Why::deal, {draft.canvas, {"", draft.position}}, sender});
}

void Editor::close() {
    sheet_.reset();
    ++changes_;
    searcher_.cancel();
    drafts_.change([](Drafts& drafts) { drafts.open.reset(); });
}

void Editor::keep() {
    drafts_.change([draft = sheet_->draft](Drafts& drafts) {
        (draft.kind == Kind::board ? drafts.board : drafts.position) = draft;
        if (draft.kind == Kind::position) drafts.position_on = records_name(draft.canvas->board);
        drafts.open = draft.kind;
    });
}

void Editor::examine() {
    constexpr std::chrono::milliseconds a_pause(120);
    constexpr double seconds = 2;
    sheet_->verdict.reset();
    sheet_->last_holes.reset();
    scribe_.platform().timers.after(a_pause, [this, change = ++changes_] {
        if (change != changes_ || sheet_->draft.holes.none()) return;
        const Draft& draft = sheet_->draft;
        if (draft.position.pegs.none() || draft.position.pegs == draft.holes) return search_starts();
        const Errand errand{Errand::Kind::verdict, draft.board(), draft.start(), seconds};
        search(errand, [this, errand](const Finding& found) {
            sheet_->verdict = found.verdict;
            if (found.verdict.of_figure || found.verdict.best > 1) return search_starts();
            search({Errand::Kind::last_holes, errand.board, errand.position, errand.seconds, found.verdict},
                   [this](const Finding& ends) {
                       sheet_->last_holes = sheet_->draft.cells_of(ends.pegs);
                       search_starts();
                   });
        });
    });
}

void Editor::search_starts() {
    constexpr double seconds = 4;
    const Draft& draft = sheet_->draft;
    if (draft.kind != Kind::board || draft.holes.count() < 2 || (sheet_->winnable | sheet_->unwinnable) == draft.holes)
        return;
    search({Errand::Kind::starts, draft.board(), {}, seconds}, [this](const Finding& found) {
        sheet_->winnable = sheet_->draft.cells_of(found.pegs);
        sheet_->unwinnable = sheet_->draft.cells_of(found.others);
    });
}

void Editor::search(Errand errand, const std::function<void(const Finding&)>& use) {
    searcher_.start(std::move(errand), [this, use, change = changes_](const std::optional<Finding>& finding) {
        if (!finding || change != changes_) return;
        use(*finding);
        bus_.post(Edited{sheet_});
    });
}

}  // namespace pegboard
