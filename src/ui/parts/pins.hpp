// The clues whose tags the player has pinned to the map. Pins belong to the screen alone: they are
// not stored, and since they tell nothing new, they do not make a game practice.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/text/citation.hpp"

#include <optional>
#include <vector>

namespace lair::ui {

struct Pin {
    int shape = 0; ///< the shape of its tag, which it keeps for as long as it stays
    text::Citation cited;
};

class Pins {
public:
    /// One shape is left over for the clue under the cursor.
    static constexpr int most = text::most_unnumbered_clues - 1;

    enum class Outcome { Pinned, Unpinned, AlreadySolved, NoPinLeft };

    /// Unpins the clue if it is pinned, and otherwise tries to pin it.
    Outcome toggle(const text::Citation& cited, const Marks& marks, const Knowledge& known);

    /// The pins to show, which are those whose clues are not solved. The others are kept until
    /// drop_solved(), because the way to a mark of "unsure" leads through the mark of a hazard, and
    /// that must not cost the player a pin.
    std::vector<Pin> unsolved(const Marks& marks, const Knowledge& known) const;
    void drop_solved(const Marks& marks, const Knowledge& known) { pins_ = unsolved(marks, known); }

private:
    std::vector<Pin> pins_;
};

/// The first shape that none of the pins has. It is `most_unnumbered_clues` if they have them all.
int first_free_shape(const std::vector<Pin>& pins);

/// The pin that is on this clue, if there is one.
std::optional<Pin> pin_on(const text::Citation& cited, const std::vector<Pin>& pins);

} // namespace lair::ui
