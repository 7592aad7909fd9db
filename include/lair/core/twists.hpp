// A twist changes what the player is told of the hazards: which rooms a howl or a breeze is about
// (its "reach"), whether it counts the hazards there, or which groups of rooms have their number of
// hazards told at the start. The engine and the reasoning ask the functions here, and never name a
// twist themselves.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/core/map.hpp"

#include <string>
#include <vector>

namespace lair {

/// Each twist is described by its row of `twist_traits`.
enum class Twist { Echo, Corners, Tunnels, Survey, Veins };
using Twists = EnumSet<Twist>;

/// A named group of rooms, whose number of hazards is told before the first move.
struct Tally {
    std::string name; ///< Sentences call the group by this: "column C", "the moss vein".
    RoomSet rooms;
    std::optional<int> column;  ///< This is set if the group is a column.
    std::optional<Vein> vein{}; ///< This is set if the group is a vein.
    int hazards = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// The rooms that touch `room` diagonally.
RoomSet corners_of(const Map& map, Room room);
/// The rooms in the row and the column of `room`, as far as rock or the edge in each direction.
RoomSet lines_from(const Map& map, Room room);
/// A tally for each column of the map, with its hazards not yet counted.
std::vector<Tally> columns_of(const Map& map);
/// A tally for each vein of the map, with its hazards not yet counted.
std::vector<Tally> veins_of(const Map& map);

/// All that a twist is. No member has a default, so the compiler reports a row that leaves one out.
struct TwistTraits {
    Twist twist;
    /// The twist's name, in files and on the command line.
    std::string_view word;
    /// Whether a warning says how many hazards it is about.
    bool counts;
    /// Finds the rooms that the twist adds to a warning's reach. It is null if the twist adds none.
    RoomSet (*further)(const Map&, Room);
    /// Finds the groups of rooms that the twist tallies. It is null if the twist tallies none.
    std::vector<Tally> (*groups)(const Map&);
    /// The rule as the player reads it, once {warning} and {hazard} have become the game's words.
    std::string_view rule;
};

inline constexpr std::array twist_traits{
    TwistTraits{
        .twist = Twist::Echo,
        .word = "echo",
        .counts = true,
        .further = nullptr,
        .groups = nullptr,
        .rule = "A {warning} counts its {hazard}s.",
    },
    TwistTraits{
        .twist = Twist::Corners,
        .word = "corners",
        .counts = false,
        .further = corners_of,
        .groups = nullptr,
        .rule = "A {warning} also comes from the corners.",
    },
    TwistTraits{
        .twist = Twist::Tunnels,
        .word = "tunnels",
        .counts = false,
        .further = lines_from,
        .groups = nullptr,
        .rule = "A {warning} carries along its row and column, as far as rock.",
    },
    TwistTraits{
        .twist = Twist::Survey,
        .word = "survey",
        .counts = false,
        .further = nullptr,
        .groups = columns_of,
        .rule = "Each column's number of {hazard}s is known.",
    },
    TwistTraits{
        .twist = Twist::Veins,
        .word = "veins",
        .counts = false,
        .further = nullptr,
        .groups = veins_of,
        .rule = "Each vein's number of {hazard}s is known.",
    },
};

/// Whether the value is one of Twist's enumerators. The compiler reports an enumerator that is
/// missing from this switch, and the assertion below then asks for its row.
constexpr bool is_twist(Twist value) {
    switch (value) {
    case Twist::Echo:
    case Twist::Corners:
    case Twist::Tunnels:
    case Twist::Survey:
    case Twist::Veins: return true;
    }
    return false;
}

static_assert(!is_twist(static_cast<Twist>(twist_traits.size())),
              "every twist needs a row of twist_traits");

inline constexpr auto all_twists = column_of(twist_traits, &TwistTraits::twist);
static_assert(is_in_order(all_twists), "the rows of twist_traits must be in the order of Twist");

template <>
inline constexpr auto spellings<Twist> = column_of(twist_traits, &TwistTraits::word);

/// A cave with twists may be no larger than this, so that its exact odds stay quick to count.
inline constexpr Size largest_twisted_cave{10, 7};

/// The words for the twists in the set, in the order of the enumerators.
std::vector<std::string> names_of(Twists twists);
/// The same words in one text, with the character `between` as separator: "echo corners".
std::string spelling(Twists twists, char between);

/// Bounds on a number of hazards. Both bounds are included.
struct Range {
    int least = 0;
    int most = 0;

    friend constexpr bool operator==(Range, Range) = default;
};

/// The `most` of a Range that has no upper bound. No cave has this many rooms.
inline constexpr int any_number = 255;

/// The rooms that a warning in `room` is about. If A has B in reach, then B has A.
RoomSet reach(const Map& map, Twists twists, Room room);

/// Whether a warning is a number, and so is shown as one.
bool warnings_count(Twists twists);

/// The warning in a room, given the number of `hazards` in its reach. It is 0 for silence, and
/// otherwise 1 or, where warnings count, that number.
int warning_for(Twists twists, int hazards);

/// How many hazards may be in reach of a room that has this warning.
Range hazards_behind(Twists twists, int warning);

/// The tallies that the player is told before the first move, in a cave with these hazards.
/// A caller that needs only the groups may leave the hazards out, and every count is then 0.
std::vector<Tally> tallies_for(const Map& map, Twists twists, const RoomSet& hazards = {});

} // namespace lair
