// What each room shows, whatever the look: its signs, what stands in it, and how it is lit up.
#pragma once

#include "lair/picture/scene.hpp"
#include "picture/motion.hpp"
#include "picture/symbols.hpp"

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

/// For a visited room: a word a line, or all the short signs on one.
std::vector<Line> warning_lines(const Scene& scene, Detail detail, Room room);

/// What is said of a room in the dark, the most important first.
Line notes_on(const Scene& scene, Detail detail, Room room);

/// The numbers of the proof's groups that the room is in: "#1", or "#1,2".
std::optional<Span> group_tag(const text::Spotlight& lit, Detail detail, Room room);

Span tally_sign(const Scene& scene, const Tally& tally);

} // namespace lair::picture
