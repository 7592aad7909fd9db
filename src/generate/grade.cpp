#include "lair/generate/grade.hpp"

#include "lair/reason/odds.hpp"

namespace lair {

Grading grade(const Rules& rules, const Layout& layout) {
    const bool hunt = rules.traits().hunt;
    const RoomSet warned = layout.hazards.neighbours();
    const RoomSet stenches = hunt ? RoomSet::beside(layout.goal) : RoomSet{};

    Grading grading{false, 0, Knowledge(rules)};
    Knowledge& known = grading.known;
    // What the hard steps have shown stays known, so that one insight counts once.
    Clues insights{rules.rooms(), rules.rooms()};
    RoomSet safe{rules.start()};
    const auto look = [&] {
        const Clues clues = read_clues(known) & insights;
        safe = clues.safe_among(known.frontier());
        grading.fair = hunt ? !sure_shots(known, clues.lairs).empty() : safe.contains(layout.goal);
        return grading.fair || !safe.empty();
    };
    while (!grading.fair) {
        known.visited |= safe;
        known.warned = known.visited & warned;
        known.stenches = known.visited & stenches;
        if (!look()) {
            insights = Odds(known).possible();
            if (!look()) {
                break;
            }
            ++grading.hard_steps;
        }
    }
    return grading;
}

} // namespace lair
