// Lines that go with the aim, the cursor and the odds.
#pragma once

#include "lair/reason/odds.hpp"
#include "lair/text/remark.hpp"
#include "lair/ui/inputs.hpp"

namespace lair::ui {

/// With the odds, it gives the risk of missing.
text::Remark aim_caption(const Knowledge& known, std::optional<Direction> direction,
                         const std::optional<Odds>& odds);

/// What to do with a cursor that was opened for this purpose.
std::string_view pointing_caption(Input purpose);

/// "C2: pit 20%, Wumpus 5%."
std::string room_caption(const Knowledge& known, const Odds& odds, Room room);

/// The risk of the unexplored rooms on which the map prints none.
std::string odds_caption(const Knowledge& known, const Odds& odds);

} // namespace lair::ui
