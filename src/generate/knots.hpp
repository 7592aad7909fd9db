// Counts the knots of a cave. Routine is reasoning from one clue at a time. A knot is a point at
// which routine shows no safe move, but harder reasoning does.
//
// The counter plays the cave as a player who never guesses. It follows routine as far as that
// goes, unties the knot, and follows routine again. What it learns at a knot stays known, so one
// thought never counts twice.
#pragma once

#include "generate/explorer.hpp"

namespace lair {

/// How the counter reasons at a knot.
enum class Untying {
    Overlaps, ///< It finds what pairs of clues show together. This is quick, but an estimate.
    Exact,    ///< It finds all that is certain.
};

/// The result of a count.
struct Knots {
    int to_goal = 0; ///< The knots that were untied before the goal was sure.
    /// How many of those took more than one round of overlaps. An exact count leaves this at 0.
    int hard = 0;
    int after_goal = 0; ///< The knots that were untied after the goal.
    int to_gems = 0;    ///< How many of those it took to find the last gem that was reached.
    bool won = false;
    SmallRoomSet visited{};
};

/// Works out the geometry of one map once, and then counts the knots of many layouts on it.
class KnotCounter {
public:
    /// The cave must be no larger than SmallRoomSet::largest.
    explicit KnotCounter(const Rules& rules) : explorer_(rules) {}

    Knots count(const Layout& layout, const RoomSet& gems, Untying untying);

private:
    void play_to_goal(Untying untying);
    void play_after_goal(Untying untying);
    bool untie(Untying untying);
    bool untie_by_overlaps();
    void note_overlaps();
    void note_certainties();

    Explorer explorer_;
    Knots knots_;
};

} // namespace lair
