// What a howl or a breeze is about, and how much it says. Each twist changes one of the two.
// Nothing else in the engine or the reasoning knows one kind of warning from another.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/core/map.hpp"

#include <string>
#include <vector>

namespace lair {

/// Each needs its row of `twist_traits`.
enum class Twist { Echo, Corners, Tunnels, Survey, Veins };
using Twists = EnumSet<Twist>;

/// A named group of rooms, whose number of hazards is told before the first move.
struct Tally {
    std::string name; ///< "column C", "the moss vein"
    RoomSet rooms;
    std::optional<int> column; ///< if the group is one
    std::optional<Vein> vein{};
    int hazards = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

RoomSet corners_of(const Map& map, Room room);
RoomSet lines_from(const Map& map, Room room);
std::vector<Tally> columns_of(const Map& map);
std::vector<Tally> veins_of(const Map& map);

/// All that a twist is. The constructor makes sure that no row leaves a part out.
struct TwistTraits {
    using Further = RoomSet (*)(const Map&, Room);
    using Groups = std::vector<Tally> (*)(const Map&);

    constexpr TwistTraits(Twist id, std::string_view name, bool counting, Further reaching,
                          std::string_view place, Groups tallied, std::string_view sentence)
        : twist(id), word(name), counts(counting), further(reaching), where(place), groups(tallied),
          rule(sentence) {}

    Twist twist;
    std::string_view word;
    bool counts;            ///< a warning says how many hazards it is about
    Further further;        ///< the rooms that it adds to a warning's reach, if any
    std::string_view where; ///< those rooms, in words
    Groups groups;          ///< those that it tallies, if any
    std::string_view rule;  ///< with the game's words for {warning} and {hazard}
};

inline constexpr std::array twist_traits{
    TwistTraits{Twist::Echo, "echo", true, nullptr, "", nullptr,
                "A {warning} counts its {hazard}s."},
    TwistTraits{Twist::Corners, "corners", false, corners_of, "diagonally", nullptr,
                "A {warning} also comes from the corners."},
    TwistTraits{Twist::Tunnels, "tunnels", false, lines_from, "along the row and column", nullptr,
                "A {warning} carries along its row and column, as far as rock."},
    TwistTraits{Twist::Survey, "survey", false, nullptr, "", columns_of,
                "Each column's number of {hazard}s is known."},
    TwistTraits{Twist::Veins, "veins", false, nullptr, "", veins_of,
                "Each vein's number of {hazard}s is known."},
};

inline constexpr auto all_twists = column_of(twist_traits, &TwistTraits::twist);
static_assert(is_in_order(all_twists));

template <>
inline constexpr auto spellings<Twist> = column_of(twist_traits, &TwistTraits::word);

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

/// The warning that so many hazards in reach give: 0 for none.
int warning_for(Twists twists, int hazards);

/// How many hazards are in reach of that warning.
Range hazards_behind(Twists twists, int warning);

/// What is told before the first move, in a cave with these hazards.
std::vector<Tally> tallies_for(const Map& map, Twists twists, const RoomSet& hazards = {});

} // namespace lair
