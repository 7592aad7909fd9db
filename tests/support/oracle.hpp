// Odds and grades by plain enumeration: list every cave, and keep those that agree with what was
// seen. It shares no code with the reasoning, and works out the warnings by itself.
#pragma once

#include "lair/engine/cave.hpp"

#include <vector>

namespace lair::test {

bool touch(Room a, Room b);

/// Whether a howl or a breeze in `from` is about `to`.
bool hears(const Rules& rules, Room from, Room to);

struct Census {
    int caves = 0;
    PerRoom<int> hazard;
    PerRoom<int> wumpus;

    int deadly(Room room) const { return hazard[room] + wumpus[room]; }
    double risk(Room room) const { return static_cast<double>(deadly(room)) / caves; }
};

class Oracle {
public:
    explicit Oracle(const Rules& rules);

    const std::vector<Layout>& layouts() const { return layouts_; }
    Census count(const Knowledge& known) const;

    /// By the definition in docs/reasoning.md. Nothing if the cave is not fair.
    std::optional<int> grade(const Cave& cave) const;

private:
    bool agrees(const Layout& layout, const Knowledge& known) const;

    PerRoom<RoomSet> heard_;
    std::vector<Layout> layouts_;
};

} // namespace lair::test
