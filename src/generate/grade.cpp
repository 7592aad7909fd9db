#include "lair/generate/grade.hpp"

#include "lair/reason/odds.hpp"

namespace lair {

Dangers perfect_insight(const Knowledge& known, const Evidence& evidence) {
    return Odds(known.rules, evidence).possible();
}

Solver::Solver(const Rules& rules, const Layout& layout, Reasoner insight)
    : layout_(layout), insight_(std::move(insight)), known_(layout.told_at_first(rules)),
      evidence_(known_), shown_(evidence_.dangers), safe_{rules.start()} {
    go_on();
}

void Solver::stay() {
    known_.won = true;
    known_.goal = layout_.goal;
    evidence_ = Evidence(known_);
    go_on();
}

void Solver::go_on() {
    do {
        for (const Room room : safe_) {
            known_.learn({room, layout_.warnings_in(known_.rules, room)});
            evidence_.add_room(known_, room);
        }
        if (!look()) {
            evidence_.trim();
            shown_ = shown_ & insight_(known_, evidence_);
            insights_ += look() ? 1 : 0;
        }
    } while (!safe_.empty() && !has_just_won());
    evidence_.trim();
}

/// Whether there is a safe room, or a win that was not there before.
bool Solver::look() {
    const Dangers dangers = evidence_.dangers & shown_;
    safe_ = dangers.safe_among(known_.frontier());
    if (!won_) {
        won_ = known_.rules.traits().has_arrow ? !sure_shots(known_, dangers.wumpus_rooms).empty()
                                               : safe_.contains(layout_.goal);
    }
    return has_just_won() || !safe_.empty();
}

std::optional<int> grade(const Rules& rules, const Layout& layout) {
    const Solver walk(rules, layout);
    return walk.won() ? std::optional(walk.insights()) : std::nullopt;
}

} // namespace lair
