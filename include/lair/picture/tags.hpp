// Tags are the one way in which the map points at clues, whether for the cursor, a pin, a hint, a
// proof or the review. A tagged clue gets a small sign with a shape and a colour of its own, and so
// does each of its open rooms. Where two clues overlap, a room wears both signs:
//
//        ●      ●■      ■          ● B4 has one pit in A3 or B3.
//        ?      ?       ?          ■ C4 has one pit in B3 or C3.
//              ●1      ■1
#pragma once

#include "lair/picture/canvas.hpp"
#include "lair/text/citation.hpp"

namespace lair::picture {

/// How many clues can be tagged at once: three pins and the clue under the cursor.
inline constexpr int tag_shapes = text::most_unnumbered_clues;

struct Tag {
    /// From 0. A proof that has more clues than `tag_shapes` gets numbers in place of shapes.
    int shape = 0;
    /// The clue's `rooms` are the open ones, and `holds` is what they must still hold.
    Clue clue;
    /// A warning about the Wumpus is the stench in its room, and not the breeze or the number.
    text::About about = text::About::Hazards;
};

/// The sign of a tag, which is one column wide.
Span tag_sign(int shape, Look look);

} // namespace lair::picture
