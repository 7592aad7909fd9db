// How far a player gets who never guesses, and how many insights that takes.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/reason/clues.hpp"

#include <functional>

namespace lair {

/// What a player works out when silence and the one Wumpus show no way on.
using Reasoner = std::function<Dangers(const Knowledge&, const Evidence&)>;

/// All that is certain, however hard it is to see.
Dangers perfect_insight(const Knowledge& known, const Evidence& evidence);

/// Enters every room that is simply safe, and calls on the insight when none is left.
class Solver {
public:
    /// Goes as far as the goal, or until it is stuck. The layout must outlive the walk.
    Solver(const Rules& rules, const Layout& layout, Reasoner insight = perfect_insight);

    /// With perfect insight, whether the cave is fair.
    bool won() const { return won_; }
    /// Those that led on. With perfect insight and up to the win, the cave's grade.
    int insights() const { return insights_; }

    const Knowledge& known() const { return known_; }
    const Evidence& evidence() const { return evidence_; }

    /// Goes on from the win, as for gems, until it is stuck.
    void stay();

private:
    void go_on();
    bool look();
    /// The goal is sure, and the walk has not been told to stay.
    bool has_just_won() const { return won_ && !known_.won; }

    const Layout& layout_;
    Reasoner insight_;
    Knowledge known_;
    Evidence evidence_;
    Dangers shown_; ///< by the insights. It stays known, so that an insight counts once
    RoomSet safe_;
    int insights_ = 0;
    bool won_ = false;
};

/// The fewest insights that win the cave. Nothing if it is not fair.
std::optional<int> grade(const Rules& rules, const Layout& layout);

} // namespace lair
