// Makes a Scene from an attempt at a cave.
#include "lair/picture/scene.hpp"

#include "lair/reason/routine.hpp"

namespace lair::picture {
namespace {

/// The rooms whose marks turn out to be wrong. While the game goes on there are none, because they
/// would give the cave away.
RoomSet wrongly_marked(const Marks& marks, const Knowledge& known, const Game& game) {
    if (!game.ending()) {
        return {};
    }
    const Layout layout = game.revealed().layout();
    RoomSet wumpus;
    if (known.rules.has_wumpus()) {
        wumpus.insert(layout.goal);
    }
    RoomSet deadly = layout.hazards;
    if (!known.won) {
        deadly |= wumpus;
    }
    const RoomSet not_hazards = marked_as(Mark::Hazard, marks, known) - layout.hazards;
    const RoomSet not_the_wumpus = marked_as(Mark::Wumpus, marks, known) - wumpus;
    const RoomSet not_safe = marked_as(Mark::Safe, marks, known) & deadly;
    return not_hazards | not_the_wumpus | not_safe;
}

/// The shot that the player has just made, unless it was a miss that a charm undid.
std::optional<Shot> shot_just_made(const Attempt& attempt) {
    if (attempt.decisions().empty()) {
        return std::nullopt;
    }
    const Decision& last = attempt.decisions().back();
    const Shot* const shot = std::get_if<Shot>(&last.move);
    const bool no_step_since = last.step == attempt.game().steps();
    if (shot == nullptr || last.spared || !no_step_since) {
        return std::nullopt;
    }
    return *shot;
}

} // namespace

Scene::Scene(const Attempt& attempt)
    : known(attempt.known()), trail(attempt.trail()), marks(attempt.marks()),
      mistaken(wrongly_marked(marks, known, attempt.game())), last_shot(shot_just_made(attempt)) {
    if (const auto& ending = attempt.game().ending()) {
        reveal = Reveal{.cave = attempt.game().revealed(), .ending = *ending};
    }
}

Scene::Scene(const Attempt& attempt, const Decision& decision)
    : known(decision.known), marks(attempt.marks_at(decision)),
      mistaken(wrongly_marked(marks, known, attempt.game())) {}

} // namespace lair::picture
