// Which wishes the Referee asks about before it carries them out. A question that guards the
// player's life is always asked. One that guards only a score is asked only in a scored game.
#include "lair/turn/referee.hpp"

#include "lair/reason/routine.hpp"

#include <fmt/format.h>

namespace lair::turn {

std::optional<Referee::Question> Referee::question_on(const Wish& wish) const {
    // clang-format off
    return match(wish,
        [this](const Action& action) { return question_on_action(action); },
        [this](Go go)                { return question_on_entering(go.room); },
        [this](Drift drift)          { return question_on_step(drift.direction); },
        [](Explore)                  { return std::optional<Question>(); },
        [this](Chord)                { return question_on_chord(); },
        [](Aim)                      { return std::optional<Question>(); },
        [this](const Hint&)          { return question_on_help(); },
        [this](SeeOdds)              { return question_on_help(); });
    // clang-format on
}

std::optional<Referee::Question> Referee::question_on_action(const Action& action) const {
    if (const auto* step = std::get_if<Step>(&action)) {
        return question_on_step(step->direction);
    }
    if (std::holds_alternative<GiveUp>(action) || std::holds_alternative<ClimbOut>(action)) {
        return question_on_ending_run();
    }
    return std::nullopt;
}

std::optional<Referee::Question> Referee::question_on_step(Direction direction) const {
    return question_on_entering(next_to(known().player, direction));
}

std::optional<Referee::Question> Referee::question_on_entering(Room room) const {
    // A room that was once called deadly is safe if the Wumpus in it has since been slain.
    const RoomSet still_deadly = memory_.named_deadly - known().visited - known().seen_safe();
    if (shown_deadly(known()).contains(room) || still_deadly.contains(room)) {
        return Question{.text = fmt::format("You know that {} is deadly. Enter it?", name(room)),
                        .rooms = {room}};
    }
    // held_deadly() is the rooms that the map shows deadly and those marked so. The first kind was
    // dealt with above, so this finds only a mark.
    if (held_deadly(run_->attempt().marks(), known()).contains(room)) {
        return Question{.text = fmt::format("You marked {} as deadly. Enter it?", name(room)),
                        .rooms = {room}};
    }
    return std::nullopt;
}

std::optional<Referee::Question> Referee::question_on_ending_run() const {
    if (!audience_.scored) {
        return std::nullopt;
    }
    if (run_->phase() == Phase::Doors) {
        return Question{fmt::format("Climb out with a score of {}? The run ends.", run_->score())};
    }
    if (known().won) {
        return Question{"Give up? You climb out with the score that you have."};
    }
    // Only an Expedition's caves have stairs, and only there does a loss halve the score.
    if (run_->game().has_stair()) {
        return Question{
            "Give up? The cave is revealed, and it counts as a loss. Your score is halved."};
    }
    return Question{"Give up? The cave is revealed, and it counts as a loss."};
}

std::optional<Referee::Question> Referee::question_on_chord() const {
    const std::optional<Clue> clue = overfull(run_->attempt().marks(), known());
    if (!clue) {
        return std::nullopt;
    }
    // A count is shown in a room of its own. A tally has none, so its marked rooms stand for it.
    RoomSet rooms{clue->place};
    if (clue->source == Source::Tally) {
        rooms = clue->rooms & placed_hazards(run_->attempt().marks(), known());
    }
    return Question{.text = clash_of_marks().value() + " Clear all the same?", .rooms = rooms};
}

std::optional<Referee::Question> Referee::question_on_help() const {
    if (!audience_.scored || !run_->counts_for_bests()) {
        return std::nullopt;
    }
    return Question{
        "Hints and odds make this game practice: it will set no best score or streak. Go ahead?"};
}

} // namespace lair::turn
