// Finds the lines of a world file that may have been meant as settings, such as "twsits: echo" or
// "ice: B1 C1". Any line of words can be a title, and skipping one of these would give another cave
// than its author drew.
//
// A line that can hardly be anything but a setting is refused. One that could as well be a title,
// such as "Dark corners" or "Author: Ann", is skipped with a notice.
#pragma once

#include "store/world_text.hpp"

namespace lair::store {

/// Throws ParseError at the first title or row that was surely meant as a setting.
void refuse_unread_settings(const WorldText& world);

/// Tells whether a title may have been meant as a setting.
bool may_be_setting(const WorldLine& title, const WorldText& world);

} // namespace lair::store
