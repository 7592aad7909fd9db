// The frame that play, the end of a game and the review all share: a header, the map, a panel,
// messages and keys.
#pragma once

#include "lair/play/plan.hpp"
#include "lair/ui/keys.hpp"
#include "lair/ui/scene.hpp"

#include <vector>

namespace lair::ui {

struct Fact {
    std::string label;
    std::string value;
};

struct CaveView {
    CaveView(const Setup& run_setup, int run_depth, const Scene& shown)
        : setup(run_setup), depth(run_depth), scene(shown) {}

    void draw(Canvas& canvas) const {
        draw_backdrop(canvas);
        draw_foreground(canvas);
    }

    /// The header, the bare walls and the keys, which no step changes.
    void draw_backdrop(Canvas& canvas) const;
    void draw_foreground(Canvas& canvas) const;

    const Setup& setup;
    int depth;
    Scene scene;

    Span heading;
    Span art; ///< shown where there is space
    std::vector<Fact> facts;

    std::vector<Span> log;     ///< the latest are shown, as far as the remarks leave space
    std::vector<Span> remarks; ///< always shown whole
    std::vector<KeyHint> keys;
};

} // namespace lair::ui
