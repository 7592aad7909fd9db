// What a howl or a breeze is about, and how much it says. Each twist changes one of the two.
// Nothing else in the engine or the reasoning knows one kind of warning from another.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/core/map.hpp"

#include <string>
#include <vector>

namespace lair {

enum class Twist { Echo, Corners, Tunnels, Survey };

template <>
inline constexpr WordList<4> spellings<Twist>{"echo", "corners", "tunnels", "survey"};

inline constexpr std::array all_twists{Twist::Echo, Twist::Corners, Twist::Tunnels, Twist::Survey};

using Twists = EnumSet<Twist>;

/// Exact odds stay quick up to this size.
inline constexpr Size largest_twisted_cave{10, 7};

/// In the order of the enumerators.
std::vector<std::string> names_of(Twists twists);
/// "echo corners", or nothing.
std::string spelling(Twists twists, char between);

/// At least so many, and at most so many.
struct Range {
    int least = 0;
    int most = 0;

    friend constexpr bool operator==(Range, Range) = default;
};

/// More than any cave has rooms.
inline constexpr int any_number = 255;

/// The rooms that a warning in `room` is about. If A has B in reach, then B has A.
RoomSet reach(const Map& map, Twists twists, Room room);

/// Whether a warning is a number, and so is shown as one.
bool warnings_count(Twists twists);

/// The warning that these hazards in reach give: 0 for none.
int warning_for(Twists twists, const RoomSet& hazards);

/// How many hazards are in reach of that warning.
Range hazards_behind(Twists twists, int warning);

/// The groups of rooms whose number of hazards is told before the first move.
std::vector<RoomSet> tallied_groups(const Map& map, Twists twists);

} // namespace lair
