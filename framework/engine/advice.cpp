#include <algorithm>

#include "engine/scene.hpp"
#include "solver/proofs/plain.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

using Remarks = std::vector<Phrase>;

void add_stranded(const Play& play, const Pegs& stranded, const char* key, Panel& panel, Remarks& remarks) {
    if (stranded.none()) return;
    panel.stranded = names(play.board(), holes_in(stranded & play.game.position().pegs));
    remarks.push_back({key, {{"count", stranded.count()}}});
}

/// It is spoken of at the ending, and on either side of its own jump.
void add_mistake(const Play& play, const Mistake& mistake, Panel& panel, Remarks& remarks) {
    const std::size_t played = play.game.played().size();
    const std::size_t number = mistake.jumps_kept + 1;
    panel.line.mistake = number;
    if (play.status() == Status::playing && played != number && played + 1 != number) return;
    const Jump jump = play.game.line().at(mistake.jumps_kept);
    panel.mistake = ends_of(play.board(), jump);
    remarks.push_back({mistake.is_of_perfect ? "coach.lost_perfect" : "coach.mistake",
                       {{"number", number}, {"jump", play.board().name(jump)}}});
    const bool is_on_the_board = (mistake.stranded & ~play.game.position().pegs).none();
    if (is_on_the_board) add_stranded(play, mistake.stranded, "coach.it_stranded", panel, remarks);
    if (played < number) remarks.push_back({"coach.taken_back"});  // or what is still possible would seem to deny it
}

/// For a game that was lost before it began.
void add_colours(const Play& play, Panel& panel, Remarks& remarks) {
    const auto [pegs, goal] = play.game.position();
    const auto colouring = colouring_against(play.board(), {pegs, goal});
    if (!colouring) return;
    const auto counts = [&](const Pegs& holes) {
        std::vector<std::string> each;
        for (const Pegs& colour : *colouring) each.push_back(std::to_string((colour & holes).count()));
        return joined(each);
    };
    for (const Pegs& colour : *colouring) panel.colours.push_back(names(play.board(), holes_in(colour)));
    remarks.push_back(
        {"coach.colours", {{"now", counts(pegs)}, {"wanted", goal.is_figure() ? counts(goal.holes) : "1, 0, 0"}}});
}

}  // namespace

std::vector<std::string> ends_of(const Board& board, Jump jump) { return {board.name(jump.from), board.name(jump.to)}; }

void add_advice(const Scene& scene, Panel& panel) {
    const Play& play = scene.state.play;
    const auto& went_back = scene.went_back;
    Remarks remarks;
    if (scene.news) remarks.push_back(*scene.news);
    const auto mistake = went_back ? went_back->mistake : scene.advice.mistake;
    if (mistake && mistake->certain) add_mistake(play, *mistake, panel, remarks);
    if (went_back && !went_back->has_moved) remarks.push_back({"coach.nothing_lost"});
    std::ranges::copy(scene.advice.remarks, std::back_inserter(remarks));
    if (panel.stranded.empty()) add_stranded(play, scene.advice.stranded, "coach.stranded", panel, remarks);

    std::optional<Suggestion> hint = scene.hint;
    const bool is_first_look = scene.preferences.coach && play.game.played().empty();
    if ((hint || is_first_look) && play.status() == Status::playing) add_colours(play, panel, remarks);
    if (went_back && went_back->has_moved && went_back->mistake.instead) hint = {*went_back->mistake.instead, true};
    if (hint) {
        panel.hint = ends_of(play.board(), hint->jump);
        remarks.push_back(
            {hint->proven ? "coach.hint" : "coach.unproven_hint", {{"jump", play.board().name(hint->jump)}}});
    }
    for (const Phrase& remark : remarks) panel.advice += (panel.advice.empty() ? "" : " ") + scene.say(remark);
    panel.keeps = names(play.board(), scene.advice.keeps);
    panel.loses = names(play.board(), scene.advice.loses);
}

}  // namespace pegboard
