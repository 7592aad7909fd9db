// Odds and grades by plain enumeration: list every cave, and keep those that agree with what was
// seen. It shares no code with the reasoning, and works out the warnings by itself.
#pragma once

#include "lair/engine/cave.hpp"

#include <optional>
#include <vector>

namespace lair::test {

/// Whether the two rooms share a wall.
bool touch(Room a, Room b);

/// Whether a howl or a breeze in `from` is about `to`.
bool hears(const Rules& rules, Room from, Room to);

/// How many caves agree with a position, and in how many of them each room holds each danger.
struct Census {
    int caves = 0;
    PerRoom<int> hazard;
    PerRoom<int> wumpus;

    int deadly(Room room) const { return hazard[room] + wumpus[room]; }
    double risk(Room room) const { return static_cast<double>(deadly(room)) / caves; }
};

/// Lists every cave of some rules, which must be small enough for that.
class Oracle {
public:
    explicit Oracle(const Rules& rules);

    const std::vector<Layout>& layouts() const { return layouts_; }
    /// Counts the caves that agree with all that the player knows.
    Census count(const Knowledge& known) const;

    /// The grade as docs/reasoning.md defines it. A cave that is not fair has none.
    std::optional<int> grade(const Cave& cave) const;

private:
    bool agrees(const Layout& layout, const Knowledge& known) const;

    PerRoom<RoomSet> heard_; ///< For each room, the rooms that its howl or breeze is about.
    std::vector<Layout> layouts_;
};

} // namespace lair::test
