// The figures, the rules and the legend that stand beside the map, or below it.
#pragma once

#include "lair/picture/art.hpp"
#include "lair/picture/map.hpp"
#include "lair/play/run.hpp"
#include "lair/ui/placing.hpp"

namespace lair::ui {

struct Fact {
    std::string label;
    std::string value;
    Ink ink = Ink::Plain;
};

struct Panel {
    std::vector<Span> headings{};
    std::optional<picture::Sprite> sprite{}; ///< above the rest, where there is space
    std::vector<std::string> rules{};
    std::vector<Fact> cave{};
    std::vector<Fact> run{};
    std::optional<Span> unranked{};
    std::string reminder{}; ///< below the rest, where there is space for all of it

    /// For the run's latest cave.
    static Panel of(const Run& run);

    using Legend = std::vector<picture::LegendEntry>;

    void draw_beside(Canvas& canvas, Rect area, const Legend& legend, int depth) const;
    void draw_below(Canvas& canvas, Rect area, const Legend& legend) const;
};

/// "Unranked: typed seed", unless the run is ranked.
std::optional<Span> unranked_note(const Run& run);

/// What stands for an ending.
picture::Sprite sprite_for(Fate fate);

/// A gem for each one taken, and an outline for each one left.
std::string gem_row(int taken, int left);

} // namespace lair::ui
