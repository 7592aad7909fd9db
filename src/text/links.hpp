// One link of a proof, which is one inference about the monsters or pits, as sentences.
#pragma once

#include "lair/reason/proof.hpp"
#include "lair/text/remark.hpp"

namespace lair::text {

/// Tells a link with all that it shows: "The howl in A2 has its one monster in B2, so A3 and B1 are
/// safe."
Remark explain_link(const Knowledge& known, const Link& link, Voice voice);

/// Tells a link for the sake of one room. It leaves out the other rooms that the link clears (shows
/// to hold no monster or pit).
Remark explain_link_for(Room room, const Knowledge& known, const Link& link, Voice voice);

} // namespace lair::text
