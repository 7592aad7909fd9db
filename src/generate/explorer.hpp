// A player who never guesses, for the counters of knots. The explorer walks wherever routine leads.
// When it stops, a counter does the harder reasoning, and writes what that shows into the routine.
//
// A search counts many thousands of layouts for one cave, so the explorer plays on SmallRoomSets of
// its own, and not through the engine.
#pragma once

#include "generate/small_room_set.hpp"
#include "lair/engine/cave.hpp"
#include "lair/reason/routine.hpp"

#include <array>
#include <vector>

namespace lair {

/// Works out the geometry of one map once, and then explores many layouts on it.
class Explorer {
public:
    /// The cave must be no larger than SmallRoomSet::largest.
    explicit Explorer(const Rules& rules);

    /// Forgets the last layout, and puts the player at the start of this one.
    void start(const Layout& layout, const RoomSet& gems);
    /// Enters the rooms that routine shows safe, until it shows no more.
    void follow_routine();
    /// Takes the gold, or slays the Wumpus. The goal must be sure.
    void take_goal();

    /// Whether the player has found the gold, or has a shot that cannot miss.
    bool goal_is_sure() const;
    /// Whether the player has a safe room to enter, or a sure goal that is not yet taken.
    bool can_go_on() const;

    SmallRoomSet visited() const { return visited_; }
    SmallRoomSet gems_left() const { return SmallRoomSet(rules_.gems) - visited_; }
    /// What the player has seen, in the form that the rest of the reasoning reads.
    Knowledge knowledge() const;

    /// What the player has worked out. Its needs are in this order: the total, the tallies as
    /// tallies_for() lists them, and the warnings. A need with no unsettled room is left out.
    Routine<SmallRoomSet>& routine() { return routine_; }
    const Routine<SmallRoomSet>& routine() const { return routine_; }

private:
    void enter(Room room);
    bool has_sure_shot(Direction direction) const;

    // These describe the map, and stay the same for every layout.
    PerRoom<SmallRoomSet> reach_;  ///< The rooms that a warning in each room is about.
    PerRoom<SmallRoomSet> beside_; ///< The rooms one step from each room.
    /// The rooms that an arrow passes through, from each room in each direction.
    PerRoom<std::array<SmallRoomSet, all_directions.size()>> flights_;
    SmallRoomSet all_rooms_;
    /// The groups of rooms whose number of hazards is told at the start. The whole cave is one.
    std::vector<SmallRoomSet> tallied_;

    // These describe the layout that is being explored, and how far the player has got in it.
    Rules rules_;
    Layout layout_;
    SmallRoomSet hazards_;
    Routine<SmallRoomSet> routine_;
    SmallRoomSet frontier_;
    SmallRoomSet visited_;
    bool has_goal_ = false;
};

} // namespace lair
