// What each room shows, whatever the look: its signs, what stands in it, and how it is lit up.
#pragma once

#include "lair/picture/motion.hpp"
#include "lair/picture/signs.hpp"

namespace lair::picture {

enum class Highlight { Safe, Chosen, Danger, Evidence, Reach };

struct Face {
    std::vector<Line> lines{};
    std::optional<Sprite> thing{}; ///< fills the room, with any lines over it
    std::optional<Sprite>
        scenery{}; ///< stands under the lines; the explorer has the last beside it
    std::optional<Highlight> highlight{};
};

/// What can be seen to lie in a room.
std::optional<Symbol> thing_in(const Scene& scene, const Moment& moment, Room room);

Face face_of(const Scene& scene, const Moment& moment, const Board& board, Look look, Room room);

} // namespace lair::picture
