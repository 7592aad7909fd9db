// Hints that tell more at each asking: whether, where, why.
#pragma once

#include "lair/reason/verdict.hpp"
#include "lair/text/remark.hpp"

#include <vector>

namespace lair::text {

inline constexpr std::string_view too_tangled = "This position is too tangled to count.";

/// The whole hint, a step at a time. A gamble has nothing to spoil, and takes one step. A chained
/// proof takes a step for each link.
std::vector<Remark> hint_steps(const Knowledge& known, Voice voice);
std::vector<Remark> hint_steps(const Knowledge& known, const Outlook& outlook, Voice voice);

/// Whether the room is safe, deadly or uncertain, and why, a link at a time. Any place in the
/// cave's bounds will do.
std::vector<Remark> why(const Knowledge& known, Room room, Voice voice);
std::vector<Remark> why(const Knowledge& known, const Outlook& outlook, Room room, Voice voice);

/// After a move that did not end the cave: a line on why it was sure, that it was luck or, if a
/// charm was spent, whether it was a mistake. Nothing if silence was enough, or the answer would
/// keep the player waiting. It has `chosen` all the rooms that the same inference clears.
std::optional<Remark> afterthought(const Decision& decision);

/// Remembers how much of the hint for a position has been told.
class Hinter {
public:
    /// `again` tells the player how to ask for more: "Press i again".
    Hinter(Voice voice, std::string_view again) : voice_(voice), again_(again) {}

    /// The next step of the hint or, with a room, of why(). It starts over for a new question, and
    /// once something new is known.
    Remark next(const Knowledge& known, std::optional<Room> room = std::nullopt);

private:
    Voice voice_;
    std::string_view again_;
    std::optional<Knowledge> position_;
    std::optional<Room> room_;
    std::vector<Remark> steps_;
    std::size_t told_ = 0;
};

/// The risk of every room with six decimals, or X for rock, a row a line.
std::string odds_grid(const Rules& rules, const Odds& odds);

} // namespace lair::text
