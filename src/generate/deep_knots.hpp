// Finds the deep knots of a cave. A deep knot is a stop that no two clues get past. It yields to a
// hub step (reason/hub.hpp), which sets one clue against two or three others.
//
// The counter takes all that one or two clues show, as Tab does for a Sage. At a stop it takes
// every hub step with two others or, if there is none, with three. That must open a room, or make
// the shot sure. Hub steps are sound, so a cave that they win needs no guess, and no exact count.
#pragma once

#include "generate/explorer.hpp"

#include <compare>
#include <cstddef>
#include <vector>

namespace lair {

enum class ClueKind { Warning, Column, Vein, Total };

/// A clue as a player would describe it, wherever it lies: "a vein that needs two more".
struct ClueShape {
    ClueKind kind = ClueKind::Warning;
    int needs = 0;

    friend auto operator<=>(const ClueShape&, const ClueShape&) = default;
};

/// The clues of one hub step, sorted. Two steps with the same shape feel like the same trick.
using StepShape = std::vector<ClueShape>;

struct DeepKnot {
    std::vector<StepShape> steps{}; ///< Every hub step that the counter took at this stop.
    int open_clues = 0;             ///< The clues among which the player must look for one.
    /// Whether any one of the steps, with what pairs then show, settles all that the steps settle
    /// together. If not, a player who sees only one of them may be stopped a second time.
    bool is_one_thought = true;
    bool makes_goal_sure = false; ///< Whether the goal is then sure before another room is entered.

    /// Whether some step has a clue of this kind.
    bool may_use(ClueKind kind) const;
    /// Whether every step has a clue of this kind.
    bool must_use(ClueKind kind) const;
    /// Whether a step of this knot has the shape of a step of the other.
    bool is_like(const DeepKnot& other) const;
};

/// The result of a count. It ends when the goal and all the gems are taken, or at a guess.
struct DeepKnots {
    std::vector<DeepKnot> all{}; ///< These are in the order in which the player meets them.
    int to_goal = 0;             ///< How many of them were untied before the goal was sure.
    bool won = false;
    int wumpus_rooms = 0; ///< The number of rooms in which the Wumpus may be when it is shot.
    int hoarded_gems = 0; ///< The gems that are not reached unless a knot after the goal is untied.
    SmallRoomSet visited{};

    int after_goal() const { return static_cast<int>(all.size()) - to_goal; }
};

/// Works out the geometry of one map once, and then finds the deep knots of many layouts on it.
class DeepKnotCounter {
public:
    /// The cave must be no larger than SmallRoomSet::largest.
    explicit DeepKnotCounter(const Rules& rules);

    DeepKnots count(const Layout& layout, const RoomSet& gems);

private:
    using Step = HubStep<SmallRoomSet>;

    /// A group of rooms whose number of hazards is told at the start.
    struct Group {
        ClueKind kind;
        SmallRoomSet rooms;
    };

    void play_to_goal();
    void play_to_gems();
    void follow_pairs();
    void drop_repeated_warnings();
    bool untie();
    StepShape shape_of(const Step& step) const;
    ClueKind kind_of(std::size_t need) const;

    Explorer explorer_;
    std::vector<Group> groups_; ///< These are in the order of the explorer's needs.
    DeepKnots knots_;
};

} // namespace lair
