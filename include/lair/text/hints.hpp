// Hints that tell more at each asking: first that some move is sure (it cannot lose), then where
// that move is, and then why it is sure. In an Expedition, the first step names the clues to
// compare.
#pragma once

#include "lair/reason/verdict.hpp"
#include "lair/text/remark.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace lair::text {

/// What Lair says when working out the odds would take more than its budget.
inline constexpr std::string_view too_tangled = "This position is too tangled to count.";

/// The whole hint for a position, in the steps in which it is told. Each link (one inference) of a
/// proof is a step of its own. Advice on a gamble has no puzzle to spoil, so it is a single step.
std::vector<Remark> hint_steps(const Knowledge& known, Voice voice);
/// The same, for a caller that has already worked out the position's outlook.
std::vector<Remark> hint_steps(const Knowledge& known, const Outlook& outlook, Voice voice);

/// Tells whether a room is safe, deadly or uncertain, and why, with a step for each link of the
/// proof. The room may be any within the cave's bounds, even rock.
std::vector<Remark> why(const Knowledge& known, Room room, Voice voice);
/// The same, for a caller that has already worked out the position's outlook.
std::vector<Remark> why(const Knowledge& known, const Outlook& outlook, Room room, Voice voice);

/// Tells a hint one step at a time, and remembers how much of it has been told.
class Hinter {
public:
    /// `again` tells the player how to ask for more: "Press i again". It must outlive the Hinter.
    Hinter(Voice voice, std::string_view again) : voice_(voice), again_(again) {}

    /// The next step of hint_steps() or, if a room is given, of why(). It starts over when the
    /// question is a different one, or when the player has learned something since the last.
    Remark next(const Knowledge& known, std::optional<Room> room = std::nullopt);

private:
    void start_over_if_new(const Knowledge& known, std::optional<Room> room);
    std::size_t first_step_to_repeat() const;

    Voice voice_;
    std::string_view again_;
    std::optional<Knowledge> position_; ///< what was known at the last question
    std::optional<Room> room_;          ///< the room that the last question was about, if any
    std::vector<Remark> steps_;         ///< the whole answer to that question
    std::size_t next_step_ = 0;
};

} // namespace lair::text
