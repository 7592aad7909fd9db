// The search for best play is only quick enough up to these limits, which are those of the classic
// cave of Hunt the Wumpus.
#pragma once

namespace lair {

inline constexpr int best_play_rooms = 24;
inline constexpr int best_play_hazards = 4;

} // namespace lair
