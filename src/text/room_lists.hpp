// How a sentence points at several rooms. It names them all, unless they are many and the screen
// lights them.
#pragma once

#include "lair/text/remark.hpp"

#include <string>
#include <string_view>

namespace lair::text {

/// "A1, B2 and C3", or on the screen "the 14 lit rooms". `known_as` is the word by which the
/// reader can tell which rooms those are.
std::string rooms_named(const RoomSet& rooms, std::string_view conjunction, Voice voice,
                        std::string_view known_as = "lit");

/// "the howl in B1", "the howls in B1 and B2", or on the screen "the 9 numbered howls".
std::string warnings_named(std::string_view warning, const RoomSet& rooms, Voice voice);

} // namespace lair::text
