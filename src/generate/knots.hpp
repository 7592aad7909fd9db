// Counts the knots of a cave. Routine is reasoning from one clue at a time. A knot is a point at
// which routine shows no safe move, but harder reasoning does.
//
// The counter plays the cave as a player who never guesses. It follows routine as far as that
// goes, unties the knot, and follows routine again. What it learns at a knot stays known, so one
// thought never counts twice. The search counts many thousands of layouts for one cave, so the
// counter plays on SmallRoomSets of its own, and not through the engine.
#pragma once

#include "generate/small_room_set.hpp"
#include "lair/engine/cave.hpp"
#include "lair/reason/routine.hpp"

#include <array>
#include <vector>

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
    explicit KnotCounter(const Rules& rules);

    Knots count(const Layout& layout, const RoomSet& gems, Untying untying);

private:
    void start(const Layout& layout, const RoomSet& gems);
    void play_to_goal(Untying untying);
    void play_after_goal(Untying untying);
    void follow_routine();
    void enter(Room room);
    bool goal_is_sure() const;
    bool has_sure_shot(Direction direction) const;
    bool can_go_on() const;
    bool untie(Untying untying);
    bool untie_by_overlaps();
    void note_overlaps();
    void note_certainties();

    // These describe the map, and stay the same for every layout.
    PerRoom<SmallRoomSet> reach_;  ///< The rooms that a warning in each room is about.
    PerRoom<SmallRoomSet> beside_; ///< The rooms one step from each room.
    /// The rooms that an arrow passes through, from each room in each direction.
    PerRoom<std::array<SmallRoomSet, all_directions.size()>> flights_;
    SmallRoomSet all_rooms_;
    /// The groups of rooms whose number of hazards is told at the start. The whole cave is one.
    std::vector<SmallRoomSet> tallied_;

    // These describe the layout that is being counted, and how far the player has got in it.
    Rules rules_;
    Layout layout_;
    SmallRoomSet hazards_;
    Routine<SmallRoomSet> routine_;
    SmallRoomSet frontier_;
    Knots knots_;
};

} // namespace lair
