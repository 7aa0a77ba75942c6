// What the services say only to each other.
#pragma once

#include "catalog/catalog.hpp"
#include "messages/events.hpp"
#include "storage/parcel.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace pegboard {

/// For the coach, about the latest state.
struct Question {
    enum class Topic { hint, way_back, way_back_to_perfect, first_of_solution, next_of_solution };

    Topic topic;
    std::size_t turn = 0;
    Sender sender{};
};

struct Mistake {
    /// The most jumps after which the start's best result is known to be within reach.
    std::size_t jumps_kept = 0;
    /// Whether the next jump is proven to have lost it.
    bool certain = false;
    /// One that keeps it.
    std::optional<Jump> instead{};
    /// Whether just the Perfect Win was lost, and not the fewest pegs too.
    bool is_of_perfect = false;
    /// Those that the next jump left with no way of ever being removed.
    Pegs stranded{};
};

/// Follows the state that answers Back to winnable.
struct WentBack {
    Mistake mistake;
    bool has_moved = false;
};

struct Answer {
    Question question;
    /// Nothing if the memory ran out.
    std::variant<std::monostate, Suggestion, Mistake> found;
};

/// What the coach has found out about the start.
struct Study {
    Verdict verdict{};
    /// Where the last peg can stand, if that is not the finish.
    std::optional<Pegs> last_holes{};
    std::optional<Par> par{};
};

/// All that the coach has to say unasked of the latest state.
struct Advice {
    std::vector<Phrase> remarks{};
    /// The selected peg's targets that are proven to keep the best result, and to lose it.
    std::vector<Hole> keeps{}, loses{};
    Study start{};
    /// From an ending on, for as long as its line is kept.
    std::optional<Mistake> mistake{};
    /// Where that is why the position is lost.
    Pegs stranded{};
    /// The start's best result is proven to be out of reach.
    bool lost = false;
    bool thinking = false;
    /// Whether the player waits for those thoughts.
    bool is_awaited = false;
};

/// For the dealer: a game that takes a search to find. It takes the place of any that is still wanted.
struct DealWanted {
    VariantPtr variant;
    std::string game;
    /// The start that a random game must not have.
    Pegs in_play;
};

struct Dealt {
    std::variant<Play, Problem> outcome;
};

/// For the keeper, through whom every game comes into play.
struct GameWanted {
    enum class Why {
        /// `play`, in place of its board's game.
        deal,
        /// The same, unless that deal is kept there and under way.
        pursue,
        /// The game left on the board of `play`, or else `play`.
        resume,
        /// The game that the last deal replaced.
        reopen,
        /// The board's file has changed, and `play` is what that makes of the game in play.
        edit
    };

    Why why;
    Play play;
    Sender sender{};
};

struct GameFound {
    Play play;
    /// What Reopen would lead to.
    std::optional<Play> replaced;
    Sender sender{};
};

/// The game in play has changed in a way that is worth keeping.
struct Played {
    Play play;
    std::size_t turn = 0;
};

struct EditWanted {
    Edit edit;
    Sender sender;
};

/// With no sheet, the editor has closed.
struct Edited {
    std::optional<Sheet> sheet;
    Sender sender{};
};

struct Delivery {
    Parcel parcel;
    /// Whom its last game answers.
    Sender sender{};
};

struct PreferenceWanted {
    Set set;
    Sender sender;
};

struct Preferences {
    std::shared_ptr<const Language> language;
    std::string theme;
    std::map<std::string, std::string> colours;
    bool coach = false;
    bool labels = false;
    /// The change. There is none at the start.
    std::optional<PreferenceWanted> asked{};
};

/// Where the player has got to: the name of the game last dealt, in the packs and in each level of challenge.
struct Bookmarks {
    static constexpr auto of_packs = "bookmark.packs";
    [[nodiscard]] static std::string of_level(const Variant& variant, std::uint64_t pegs) {
        return "bookmark." + checksum_of(variant.id) + '-' + std::to_string(pegs);
    }

    [[nodiscard]] std::string at(const std::string& key) const { return games.contains(key) ? games.at(key) : ""; }

    std::map<std::string, std::string> games;
};

struct Browsed {
    std::vector<PackPtr> packs;
    /// Or null, for the list of them all.
    PackPtr open;
};

struct Browsing {
    Browsed browsed;
    /// By the board of each puzzle.
    std::map<VariantPtr, Records> records;
};

struct BoardsChanged {
    std::shared_ptr<const Catalog> catalog;
};

/// The records of the board in play.
struct RecordsChanged {
    /// A newcomer has never finished a game, and a script has no progress.
    enum class Player { script, newcomer, regular };

    Records records;
    Records daily;
    Player player = Player::script;
    /// The turn that last set one.
    std::optional<std::size_t> best_turn;
};

struct Quitting {};

}  // namespace pegboard
