// Hints that tell more at each asking: whether, where, why.
#pragma once

#include "lair/reason/advisor.hpp"
#include "lair/text/proofs.hpp"

#include <vector>

namespace lair::text {

/// The whole hint, a step at a time. A gamble has nothing to spoil, and takes one step.
std::vector<Remark> hint_steps(const Knowledge& known, Lists lists);

/// Remembers how much of the hint for a position has been told.
class Hinter {
public:
    /// `again` tells the player how to ask for more: "Press i again".
    Hinter(Lists lists, std::string_view again) : lists_(lists), again_(again) {}

    /// The next step, starting over once something new is known.
    Remark next(const Knowledge& known);

private:
    Lists lists_;
    std::string_view again_;
    std::optional<Knowledge> position_;
    std::vector<Remark> steps_;
    std::size_t told_ = 0;
};

Spotlight spotlight_on(const Move& gamble);

/// The risk of every room with six decimals, a row a line.
std::string odds_grid(const Knowledge& known);

} // namespace lair::text
