#pragma once

#include <deque>
#include <random>

#include "catalog/packs.hpp"
#include "messages/messages.hpp"
#include "platform/platform.hpp"

namespace pegboard {

/// Owns the game in play. It alone reads commands: what it cannot answer at once, it asks of another service.
class Referee {
public:
    Referee(GameBus& bus, const Platform& platform) : bus_(bus), platform_(platform) {}

    /// Deals the first game as a command would, with `left` in play. If that is refused, this or the bus throws.
    void begin_with(const Reset& reset, const VariantPtr& edition, const Play& left);
    [[nodiscard]] bool has_begun() const { return state_.revision > 0; }
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    void on(const Request& request);
    void on(const Answer& answer);
    void on(const Dealt& dealt);
    void on(const Edited& edited);
    void on(const GameFound& found);
    void on(const Preferences& preferences);
    void on(const BoardsChanged& changed);

private:
    struct Order {
        Reset reset;
        Sender sender;
    };

    // Each may throw a Problem, before it has changed anything.
    void obey(const Select& select, const Sender& sender);
    void obey(const MakeJump& jump, const Sender& sender);
    void obey(Undo undo, const Sender& sender);
    void obey(Redo redo, const Sender& sender);
    void obey(GoTo go, const Sender& sender);
    void obey(const Browse& browse, const Sender& sender);
    void obey(const Reset& reset, const Sender& sender);
    void obey(const Paste& paste, const Sender& sender);
    void obey(const Edit& edit, const Sender& sender);
    void obey(Reopen reopen, const Sender& sender);
    void obey(Hint hint, const Sender& sender);
    void obey(ShowSolution show, const Sender& sender);
    void obey(ShowState show, const Sender& sender);
    void obey(const Set& set, const Sender& sender);
    void obey(Quit quit, const Sender& sender);
    void obey(const Garbled& garbled, const Sender& sender) { bus_.post(Rejected{garbled.why, sender}); }

    void deal(const VariantPtr& variant, const std::string& game, const Order& order);
    void deal(const InPack& place, const Order& order);
    void deal_next(const VariantPtr& variant, const Order& order);
    [[nodiscard]] InPack puzzle_called(const std::string& name);
    /// Nothing if its pack has gone, or has another puzzle under that name now.
    [[nodiscard]] std::optional<InPack> place_of(const Play& play);
    void ask(Question::Topic topic, const Sender& sender);
    void demonstrate(const Suggestion* next);
    void jump_by_hand(Jump jump, const Sender& sender);
    void note_help();
    /// Starts a new turn, with this many of the line's jumps played.
    void go_to(std::size_t jumps);
    void announce(const Sender& answers = {}, std::optional<Jump> last_jump = std::nullopt);

    GameBus& bus_;
    const Platform& platform_;
    std::minstd_rand chance_{platform_.seed};
    Packs packs_{platform_.folders};
    std::shared_ptr<const Catalog> catalog_;
    State state_;
    /// Who waits for the coach, which answers in turn, and who for the dealer.
    std::deque<Sender> await_coach_;
    std::optional<Order> awaits_dealer_;
    /// The last turn that was posted as played.
    std::size_t kept_turn_ = 0;
    bool is_coached_ = false;
    bool has_quit_ = false;
};

}  // namespace pegboard
