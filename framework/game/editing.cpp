// Into and out of the editor.
#include "game/engine.hpp"
#include "storage/own_files.hpp"
#include "text/unicode.hpp"

namespace pegboard {
namespace {

constexpr std::string_view made_by_editor = "my-";
// Whoever has the page's address can save, so there is an end to it.
constexpr int most_boards = 200, most_packs = 10;

/// Whether `pegs` are those of some position in the game's line, or one jump on from where it is.
bool is_position_in(const Play& play, const Pegs& pegs) {
    const Position now = play.game.position();
    for (const Jump jump : legal_jumps(play.board(), now))
        if (after(now, jump).pegs == pegs) return true;
    const std::size_t jumps = play.deal.start.pegs.count() - pegs.count();
    return jumps <= play.game.line().size() &&
           after(play.deal.start, std::span(play.game.line()).first(jumps)).pegs == pegs;
}

}  // namespace

void Engine::obey(const Edit& edit) {
    using enum Edit::Action;
    constexpr int usual_rows = 9;
    const auto& editing = model_.editing;
    const bool is_drawing = editing && editing->draft.kind == Draft::Kind::board;
    if (edit.action == position) {
        if (!editing || is_drawing) open_editor(Draft::of_position(model_.play.variant, model_.play.game.position()));
    } else if (edit.action == board) {
        const Draft blank = Draft::of_board(Lattice::square, usual_rows);
        const auto last =
            drafts_.latest(blank.board_id(), [](const Draft& draft) { return draft.kind == Draft::Kind::board; });
        if (!is_drawing) open_editor(last ? last->second : blank, last ? last->first : "");
    } else if (edit.action == open) {
        const auto draft = drafts_.with_id(edit.text);
        if (!draft) throw Problem({"rejected.unknown_kept", {{"id", edit.text}}});
        open_editor(*draft, edit.text);
    } else if (!editing) {
        throw Problem({"rejected.not_editing"});
    } else if (edit.action == close) {
        start_turn();
    } else if (edit.action != play && edit.action != save) {
        editor_.obey(edit);
    } else {
        finish_draft(editing->finished(), edit.action == save);
    }
}

void Engine::open_editor(const Draft& draft, const std::string& id) {
    editor_.close();
    end_turn();
    editor_.open(draft, id);
}

void Engine::finish_draft(const Draft& draft, bool saves) {
    if (draft.kind == Draft::Kind::board) return save_board(draft);
    if (saves) return save_position(draft);
    Play play(draft.canvas, {CustomGame{}, draft.position});
    play.aided = hinted_draft_ == draft.position;
    start(play);
}

void Engine::save_board(const Draft& draft) {
    const std::string slug = slug_of(draft.name);
    const Name name{{{"", draft.name.empty() ? model_.say({"editor.my_board"}) : draft.name}}};
    const auto variant = std::make_shared<const Variant>(
        Variant{std::string(made_by_editor) + (slug.empty() ? "board" : slug), name, draft.board(), draft.start()});
    const std::string text = board_text(platform_.folders, *variant);
    const auto play_it = [this, text](const VariantPtr& board) {
        bus_.post(Event{protocol::File{board->id + ".yaml", text}, Event::Audience::viewers});
        enter(Play(board), {.afresh = false});
    };
    if (const VariantPtr known = library_.find_equal(*variant); known && known->name.in("").starts_with(name.in("")))
        return play_it(known);
    const auto is_made = [](const Path& file) { return id_of(file).starts_with(made_by_editor); };
    if (std::ranges::count_if(platform_.folders.files.yaml_in(platform_.folders.user_data / "boards"), is_made) >=
        most_boards)
        throw Problem({"rejected.too_many_boards", {{"limit", most_boards}}});
    add_board(variant, text, play_it);
}

void Engine::save_position(const Draft& draft) {
    try {
        if (packs_.boards(false)(draft.board_id())->board != draft.canvas->board) throw Problem({});
    } catch (const Problem&) {
        throw Problem({"rejected.board_not_kept"});
    }
    const auto add = [position = SavedPosition::of(*draft.canvas, draft.position, draft.name),
                      title = model_.say({"editor.my_puzzles"})](StoredFiles& files) {
        return add_position(files, position, title, most_packs);
    };
    write_first<std::optional<SavedPack>>(add, [this](const std::optional<SavedPack>& pack, const StoredFiles& files) {
        if (files.has_failed) throw Problem(Phrase{"rejected.not_saved"}.then(files.warnings.back().phrase));
        if (!pack) throw Problem({"rejected.too_many_puzzles", {{"limit", most_packs * most_in_a_pack}}});
        bus_.post(Event{protocol::File{pack->name, pack->text}, Event::Audience::viewers});
        model_.news = {"editor.saved"};
    });
}

void Engine::note_help_from_editor() {
    if (!model_.editing || !model_.editing->verdict) return;
    const Draft& draft = model_.editing->draft;
    const Play& play = model_.play;
    if (model_.is_on("coach")) hinted_draft_ = draft.position;
    const Pegs pegs = draft.start().pegs;
    const bool is_won = play.status() == Status::won || play.status() == Status::perfect;
    const bool is_told_anyway = pegs == play.deal.start.pegs && !model_.is_on("coach");
    model_.turn.editor_helped = !is_won && !is_told_anyway && draft.board() == play.board() &&
                                is_position_in(play, pegs) && !legal_jumps(play.board(), pegs).empty();
    if (model_.turn.editor_helped) note_help();
}

}  // namespace pegboard
