// Grades a cave by playing it as a player who never guesses.
//
// Such a player enters every room that is simply safe: silence clears it, or there being only one
// Wumpus does. When no such room is left, it takes an insight to go on: a step of harder reasoning.
// A cave is fair if such a player wins it, and its grade is the number of insights on the way.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/reason/clues.hpp"

#include <functional>
#include <optional>

namespace lair {

/// Works out where danger may still be, for a player who has no simply safe room left. A weaker
/// Reasoner stands for a less skilful player.
using Reasoner = std::function<Dangers(const Knowledge&, const Evidence&)>;

/// The Reasoner that finds all that is certain, however hard it is to see.
Dangers perfect_insight(const Knowledge& known, const Evidence& evidence);

/// Plays one cave without a guess, and asks its Reasoner whenever no room is simply safe.
class Solver {
public:
    /// Plays until the goal is sure, or until it is stuck. The layout must outlive the Solver.
    Solver(const Rules& rules, const Layout& layout, Reasoner reasoner = perfect_insight);

    /// Whether the goal became sure. With perfect insight, this says whether the cave is fair.
    bool won() const { return won_; }
    /// How often the Reasoner showed a way on. With perfect insight, and before
    /// explore_after_win(), this is the cave's grade.
    int insights() const { return insights_; }

    const Knowledge& known() const { return known_; }
    const Evidence& evidence() const { return evidence_; }

    /// Takes the goal and plays on until it is stuck, as a player does who looks for gems.
    void explore_after_win();

private:
    void explore();
    void enter_safe_rooms();
    void find_sure_moves();
    bool is_stuck() const { return safe_.empty() && !waits_at_goal(); }
    /// Whether the goal is sure, but explore_after_win() has not yet taken it.
    bool waits_at_goal() const { return won_ && !known_.won; }

    const Layout& layout_;
    Reasoner reasoner_;
    Knowledge known_;
    Evidence evidence_;
    Dangers reasoned_; ///< What the insights have shown. It is kept, so that each counts once.
    RoomSet safe_;     ///< The rooms to enter next.
    int insights_ = 0;
    bool won_ = false;
};

/// Returns the fewest insights that win the cave, or nothing if the cave is not fair.
std::optional<int> grade(const Rules& rules, const Layout& layout);

} // namespace lair
