#include "storage/save_file.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>
#include <yaml-cpp/stlemitter.h>

#include <algorithm>

#include "catalog/board_file.hpp"
#include "catalog/picture.hpp"
#include "storage/stored_file.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr unsigned newest_save_format = 3;

bool has_own_finish(const Variant& variant) {
    return variant.classic != start_with(variant.board, variant.classic.pegs);
}

/// The oldest that can hold `play`, so that older releases still open what they can play.
unsigned format_for(const Play& play) {
    const bool is_custom = kind_of(play.deal.id) == Deal::Kind::custom;
    return is_custom || play.deal.start.goal.is_figure() || has_own_finish(*play.variant) ? newest_save_format : 1;
}

void write_goal(YAML::Emitter& out, const Board& board, const Goal& goal) {
    if (goal.is_figure()) out << "finish" << YAML::Flow << names(board, holes_in(goal.holes));
    if (const auto finish = goal.finish()) out << "finish" << board.name(*finish);
}

void write_geometry(YAML::Emitter& out, const Variant& variant) {
    const auto& [lattice, steps] = variant.board.directions();
    auto translations = variant.name.by_language;
    translations.erase("");
    translations["en"] = variant.name.in("en");
    out << YAML::BeginMap << "name" << YAML::Flow << YAML::BeginMap;
    for (const auto& [language, name] : translations) out << Verbatim{printable(language)} << Verbatim{name};
    out << YAML::EndMap << "directions" << YAML::BeginMap;
    out << "lattice" << (lattice == Lattice::square ? "square" : "triangular") << "steps" << YAML::Flow
        << YAML::BeginSeq;
    for (const auto [x, y] : steps) out << std::vector{x, y};
    out << YAML::EndSeq << YAML::EndMap << "layout" << YAML::BeginSeq;
    for (const std::string& row : draw_picture(variant.board, variant.classic.pegs)) out << YAML::DoubleQuoted << row;
    out << YAML::EndSeq;
    if (has_own_finish(variant)) write_goal(out, variant.board, variant.classic.goal);
    out << YAML::EndMap;
}

void replay(const Yaml& jumps, Play& play) {
    for (const Yaml& written : jumps.list()) {
        const auto read = [&] { return moves_called(play.board(), play.game.position(), written.text()); };
        const Line line = written.blame(read);
        if (line.size() != 1) written.refuse({"solution.half_a_move", {{"text", written.scalar}}});
        play.game.play(line.front());
    }
}

/// The keys of a map that is open. Only a shelf tells where the board's file is, since a save may be passed on.
void write_play(YAML::Emitter& out, const Play& play, bool with_origin) {
    const Board& board = play.board();
    const Position& start = play.game.start();
    const std::string& origin = play.variant->origin.native();
    out << "board" << Verbatim{play.variant->id};
    if (with_origin && !origin.empty() && is_utf8(origin)) out << "file" << Verbatim{origin};
    out << "geometry";
    write_geometry(out, *play.variant);
    out << "game" << Verbatim{play.deal.id} << "start" << YAML::BeginMap;
    out << "pegs" << YAML::Flow << names(board, holes_in(start.pegs));
    write_goal(out, board, start.goal);
    out << YAML::EndMap << "jumps" << YAML::Flow << names(board, play.game.played());
    out << "undone" << YAML::Flow << names(board, play.game.undone());
    if (play.shown) out << "shown" << true;
    if (play.deal.by_chance) out << "random" << true;
}

std::string document_of(const Play& play, bool with_origin, const std::optional<Play>& replaced) {
    YAML::Emitter out;
    out << YAML::Comment("A game of Pegboard. To open it: pegboard --load FILE") << YAML::BeginMap;
    out << "format" << std::max(format_for(play), format_for(replaced.value_or(play)));
    write_play(out, play, with_origin);
    if (replaced) {
        write_play(out << "replaced" << YAML::BeginMap, *replaced, with_origin);
        out << "aided" << replaced->aided << YAML::EndMap;
    }
    // Last and required, so that a file cut short is never taken for a shorter game.
    out << "aided" << play.aided << YAML::EndMap << YAML::Newline;
    return out.c_str();
}

Play read_play(const Yaml& map, bool with_origin) {
    const Yaml& geometry = map.at("geometry");
    Variant variant =
        read_variant(geometry, printable(map.at("board").text()), read_direction_set(geometry.at("directions")));
    if (const Yaml* origin = with_origin ? map.find("file") : nullptr) variant.origin = origin->text();
    const Deal deal{printable(map.at("game").text()),
                    read_position(map.at("start"), variant.board),
                    {},
                    map.find("random") != nullptr};
    Play play(std::make_shared<const Variant>(std::move(variant)), deal);
    replay(map.at("jumps"), play);
    const std::size_t played = play.game.played().size();
    replay(map.at("undone"), play);
    play.game.go_to(played);
    play.aided = map.at("aided").choice({"false", "true"}) == 1;
    play.shown = map.find("shown") != nullptr;
    return play;
}

Play read_document(const Yaml& root, bool with_origin) {
    if (!is_stored(root)) root.refuse({"store.not_a_save"});
    check_format(root, {1, newest_save_format});
    return read_play(root, with_origin);
}

/// A game without a jump never takes the place of one with jumps, so a second press of New game loses nothing.
/// Nor does a run of finished puzzles from a pack push out a game that is under way.
void set_aside(const Play& play, std::optional<Play>& replaced) {
    const bool is_done_with = is_of_a_pack(*play.variant, play.deal.id) && play.status() != Status::playing;
    if (is_done_with && replaced && replaced->is_under_way()) return;
    if (play.has_jumps() || !replaced || !replaced->has_jumps()) replaced = play;
}

}  // namespace

std::string write_save(const Play& play) { return document_of(play, false, std::nullopt); }

Play read_save(const Yaml& root) { return read_document(root, false); }

void Shelf::advance(const Play& play, const std::optional<Play>& before) {
    const bool is_anothers = game && !(before && game->has_line_of(*before));
    if (is_anothers && game->has_jumps() && !play.goes_on_from(*game)) set_aside(*game, replaced);
    game = play;
}

void Shelf::deal(const Play& play, const std::optional<Play>& left) {
    if (replaced && replaced->has_line_of(play)) replaced.reset();
    // Another copy may have played further in the game that is being left.
    const bool is_outrun = game && left && left->variant->has_geometry_of(*play.variant) && game->goes_on_from(*left) &&
                           !left->goes_on_from(*game);
    advance(play, left);
    if (left && !left->has_line_of(play) && !is_outrun) set_aside(*left, replaced);
}

void Shelf::follow(const Play& play) {
    if (game && !game->has_line_of(play)) return;
    const bool was_aided = game && game->aided;
    game = play;
    game->aided = play.aided || was_aided;
}

Shelf Shelf::read(const Yaml& root) {
    Shelf shelf{read_document(root, true), std::nullopt};
    if (const Yaml* replaced = root.find("replaced")) shelf.replaced = read_play(*replaced, true);
    return shelf;
}

std::string Shelf::text() const { return document_of(*game, true, replaced); }

std::string stored_name(const Variant& variant) {
    std::string shape = joined(draw_picture(variant.board, variant.classic.pegs), "/") +
                        joined(names(variant.board, variant.board.jumps()));
    if (has_own_finish(variant)) shape += '/' + joined(names(variant.board, holes_in(variant.classic.goal.holes)));
    std::string id = printable(variant.id, 48);
    std::ranges::replace_if(
        id, [](char c) { return c == '/' || c == '.'; }, '_');
    return id + '-' + checksum_of(shape) + ".yaml";
}

}  // namespace pegboard
