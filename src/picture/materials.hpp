// The colours of what a cave is made of. Those of text and of veins are in color.cpp.
//
// In 256 colours nothing is shaded or mixed. Each material has one flat colour, which is picked by
// hand from xterm's palette, because that has too few dark colours for any rounding to look well.
#pragma once

#include "lair/picture/color.hpp"

#include <array>
#include <cstddef>

namespace lair::picture {

namespace flat {

inline constexpr Rgb floor = rgb(0xaf875f);        ///< an explored room, or a passage
inline constexpr Rgb lit_floor = rgb(0xffd7af);    ///< the player's room
inline constexpr Rgb bloody_floor = rgb(0xd75f5f); ///< the room in which the player died
inline constexpr Rgb unlit_floor = rgb(0x444444);  ///< one that is seen, but was never entered
inline constexpr Rgb near_room = rgb(0x3a3a3a);    ///< an unexplored room near the explored ones
inline constexpr Rgb far_room = rgb(0x1c1c1c);     ///< any other unexplored room
inline constexpr Rgb shadow = rgb(0x262626);       ///< the foot of the wall in a picture
inline constexpr Rgb deadly_den = rgb(0x5f0000);   ///< the floor of a picture of what kills

// Large digits have these colours in 24-bit colour too.
inline constexpr Rgb blue_digit = rgb(0x0000af); ///< a number that is unsolved
inline constexpr Rgb red_digit = rgb(0x870000);  ///< one that has too many marks

/// All of the above.
inline constexpr std::array materials{floor,    lit_floor, bloody_floor, unlit_floor, near_room,
                                      far_room, shadow,    deadly_den,   blue_digit,  red_digit};

} // namespace flat

// The rest is for 24-bit colour, except for Stone::flat_wall.

inline constexpr Rgb lamplight = rgb(0xffc070);
inline constexpr Rgb bloodlight = rgb(0xb81818);
inline constexpr Rgb goldlight = rgb(0xffdc60);

/// Unexplored rooms are cold slate, and explored ones are warm.
inline constexpr Rgb near_slate = rgb(0x31374a);
inline constexpr Rgb far_slate = rgb(0x171a24);

/// The map's explored floor, and the two lights that fall on it. All three are lighter than any
/// vein, and light enough for black text.
inline constexpr Rgb map_floor = rgb(0xa67c4a);
inline constexpr Rgb map_lamplight = rgb(0xffe4a8);
inline constexpr Rgb map_bloodlight = rgb(0xff5038);

/// The stone of one depth. No wall is green, blue or violet, since those colours mean veins.
struct Stone {
    Rgb floor; ///< in the pictures, which are darker than the map since no text stands on them
    Rgb wall;
    Rgb flat_wall;
};

/// The stone of each depth, from the first down, with a word from the depth's name.
inline constexpr auto stones = std::to_array<Stone>({
    {.floor = rgb(0x624528), .wall = rgb(0xc89450), .flat_wall = rgb(0xd7af87)}, // Sunlit
    {.floor = rgb(0x564624), .wall = rgb(0x94885c), .flat_wall = rgb(0x87875f)}, // Mossy
    {.floor = rgb(0x564228), .wall = rgb(0x788088), .flat_wall = rgb(0x8a8a8a)}, // Dripping
    {.floor = rgb(0x5a4228), .wall = rgb(0x847870), .flat_wall = rgb(0x6c6c6c)}, // Lost
    {.floor = rgb(0x5c4a30), .wall = rgb(0xb4a890), .flat_wall = rgb(0xd7d7af)}, // Bone
    {.floor = rgb(0x603e20), .wall = rgb(0xb85c1c), .flat_wall = rgb(0xaf5f00)}, // Ember
    {.floor = rgb(0x584028), .wall = rgb(0x5c5860), .flat_wall = rgb(0x585858)}, // Nameless
});

constexpr Stone stone_at(int depth) {
    return stones.at(static_cast<std::size_t>(depth - 1) % stones.size());
}

} // namespace lair::picture
