#pragma once

#include "sfml/frame.hpp"

namespace pegboard::frontend {

/// All that is drawn on the board besides its holes and pegs. No two kinds differ by colour alone.
class Marks {
public:
    Marks(const Frame& frame, Vec origin, float pitch) : frame_(frame), origin_(origin), pitch_(pitch) {}

    void draw_under_pegs() const;
    void draw_over_pegs() const;

private:
    [[nodiscard]] Vec place_of(const Hole& hole) const { return origin_ + rounded(Vec(hole.x, hole.y) * pitch_); }
    [[nodiscard]] Vec place_of(std::size_t hole) const { return place_of(frame_.model.holes[hole]); }
    void draw_inlay(const Hole& hole) const;
    void draw_on_peg(const Hole& hole) const;
    void draw_name(const Hole& hole) const;
    void draw_hint(Leap jump) const;
    void draw_mistake(Leap jump) const;
    void draw_cross(Vec middle, float reach) const;
    void draw_target(const Hole& hole, Vec from) const;
    void draw_verdict(const Hole& hole) const;
    void draw_focus(Vec place) const;

    const Frame& frame_;
    Canvas& canvas_ = frame_.canvas;
    const Theme& theme_ = frame_.theme;
    Vec origin_;
    float pitch_;
};

}  // namespace pegboard::frontend
