#include "lair/generate/grade.hpp"

#include "lair/reason/odds.hpp"

namespace lair {

Grading grade(const Rules& rules, const Layout& layout) {
    const Knowledge at_first = layout.told_at_first(rules);
    Grading grading{false, 0, at_first, Evidence(at_first)};
    Knowledge& known = grading.known;
    Evidence& evidence = grading.evidence;

    // What an insight has shown stays known, so that it counts once.
    Dangers shown = evidence.dangers;
    RoomSet safe{rules.start()};
    const auto can_go_on = [&] {
        const Dangers dangers = evidence.dangers & shown;
        safe = dangers.safe_among(known.frontier());
        grading.fair = rules.traits().has_arrow ? !sure_shots(known, dangers.lairs).empty()
                                                : safe.contains(layout.goal);
        return grading.fair || !safe.empty();
    };
    while (!grading.fair) {
        for (const Room room : safe) {
            known.learn({room, layout.warnings_in(rules, room)});
            evidence.add_room(known, room);
        }
        if (!can_go_on()) {
            evidence.trim();
            shown = Odds(rules, evidence).possible();
            if (!can_go_on()) {
                break;
            }
            ++grading.insights;
        }
    }
    evidence.trim();
    return grading;
}

} // namespace lair
