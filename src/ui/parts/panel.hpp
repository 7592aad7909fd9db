// The rule, the figures and the legend that stand beside the map.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/picture/map.hpp"
#include "lair/play/run.hpp"
#include "lair/ui/placing.hpp"

namespace lair::ui {

/// A label, and then its value.
Line fact(std::string_view label, std::string value, Ink ink = Ink::Plain);

struct Panel {
    std::optional<Span> banner{};
    std::optional<picture::Sprite> trophy{}; ///< of a win
    std::vector<Lines> facts{};              ///< in groups

    /// For the run's latest cave.
    static Panel of(const Run& run);

    void draw(Canvas& canvas, Rect area, const picture::Scene& scene,
              const picture::Board& board) const;
};

/// What stands for an ending.
picture::Sprite sprite_for(Fate fate);

/// A gem for each one taken, and an outline for each one left.
std::string gem_row(int taken, int left);

} // namespace lair::ui
