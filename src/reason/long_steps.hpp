// The two kinds of link that take a search: counting, and cases.
#pragma once

#include "lair/reason/proof.hpp"

namespace lair {

/// Work that may still be spent on making a proof simpler. It is counted and not timed, so that a
/// position always gets the same proof. A unit is roughly a tenth of a microsecond.
class Budget {
public:
    void spend(std::size_t work) { spent_ += work; }
    bool used_up() const { return spent_ > limit; }
    std::size_t left() const { return used_up() ? 0 : limit - spent_; }

private:
    static constexpr std::size_t limit = 20'000;

    std::size_t spent_ = 0;
};

/// Clues that share no room and need `hazards` between them, if the search finds such.
std::optional<std::vector<Clue>> taking_up(int hazards, const std::vector<Clue>& clues,
                                           Budget& budget);

/// As few of the needs as the budget finds that leave no layout in which `assumed` holds. All of
/// them together must leave none.
std::vector<Clue> refuting(const Clue& assumed, const Evidence& evidence, Budget& budget);

} // namespace lair
