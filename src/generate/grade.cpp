#include "lair/generate/grade.hpp"

#include "lair/reason/odds.hpp"

#include <utility>

namespace lair {

Dangers perfect_insight(const Knowledge& known, const Evidence& evidence) {
    return Odds(known.rules, evidence).possible();
}

Solver::Solver(const Rules& rules, const Layout& layout, Reasoner reasoner)
    : layout_(layout), reasoner_(std::move(reasoner)), known_(layout.told_at_first(rules)),
      evidence_(known_), reasoned_(evidence_.dangers), safe_{rules.start()} {
    explore();
}

void Solver::explore_after_win() {
    known_.won = true;
    known_.goal = layout_.goal;
    evidence_ = Evidence(known_);
    explore();
}

/// Enters safe rooms until the goal becomes sure, or until even an insight shows no way on.
/// Entering a room leaves cleared rooms in the evidence's clues, so the evidence is trimmed before
/// anyone reads those clues.
void Solver::explore() {
    do {
        enter_safe_rooms();
        find_sure_moves();
        if (is_stuck()) {
            evidence_.trim(); // for the Reasoner
            reasoned_ = reasoned_ & reasoner_(known_, evidence_);
            find_sure_moves();
            if (!is_stuck()) {
                ++insights_;
            }
        }
    } while (!is_stuck() && !waits_at_goal());
    evidence_.trim(); // for callers of evidence()
}

void Solver::enter_safe_rooms() {
    for (const Room room : safe_) {
        known_.learn({room, layout_.warnings_in(known_.rules, room)});
        evidence_.add_room(known_, room);
    }
}

/// Notes which rooms are safe to enter next, and whether the goal has become sure.
void Solver::find_sure_moves() {
    const Dangers dangers = evidence_.dangers & reasoned_;
    safe_ = dangers.safe_among(known_.frontier());
    if (won_) {
        return;
    }
    if (known_.rules.traits().has_arrow) {
        won_ = !sure_shots(known_, dangers.wumpus_rooms).empty();
    } else {
        won_ = safe_.contains(layout_.goal);
    }
}

std::optional<int> grade(const Rules& rules, const Layout& layout) {
    const Solver solver(rules, layout);
    if (!solver.won()) {
        return std::nullopt;
    }
    return solver.insights();
}

} // namespace lair
