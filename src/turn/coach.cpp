#include "lair/turn/coach.hpp"

#include "lair/text/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace lair::turn {
namespace {

/// Explains why a room that is not sure to be safe may not be entered.
text::Remark why_not_enter(const Knowledge& known, Room room, text::Voice voice) {
    // An explanation is a chain of inferences, or links. It has several only when it proves the
    // room deadly. The coach has space for just the last link, and so states the conclusion itself.
    const std::vector<text::Remark> links = text::why(known, room, voice);
    text::Remark remark = links.back();
    if (links.size() > 1) {
        remark.text = "I pull you back from certain death. " + remark.text;
    } else {
        remark.text = "I pull you back. " + remark.text;
    }
    return remark;
}

/// Explains why a shot that could miss may not be taken, by naming a room that it would miss.
text::Remark why_not_shoot(const Knowledge& known, Shot shot) {
    // The shot has a risk, so at least one room that may hold the Wumpus is off the arrow's path.
    const RoomSet wumpus_rooms = Odds(known).possible().wumpus_rooms;
    const Room missed = (wumpus_rooms - known.rules.flight(shot)).front();
    text::Remark remark{.text = "", .lit = {.chosen = {missed}, .shot = shot}};
    if (wumpus_rooms.size() == 1) {
        remark.text = fmt::format(
            "I catch your arm. The Wumpus is in {}, and that shot would not pass through it.",
            name(missed));
    } else {
        remark.text = fmt::format(
            "I catch your arm. The Wumpus may be in {}, and that shot would not pass through it.",
            name(missed));
    }
    return remark;
}

/// Replaces each placeholder in a stage's text, such as {walk}, with the front end's words.
std::string with_controls(const Stage& stage, const Controls& controls) {
    const std::string room = stage.to_study ? name(*stage.to_study) : "the room";
    const auto with_room = [&room](const std::string& clause) {
        return fmt::format(fmt::runtime(clause), fmt::arg("room", room));
    };
    return fmt::format(fmt::runtime(stage.remark.text), fmt::arg("walk", controls.walk),
                       fmt::arg("explore", controls.explore), fmt::arg("mark", controls.mark),
                       fmt::arg("shoot", controls.shoot), fmt::arg("hint", controls.hint),
                       fmt::arg("chord", controls.chord),
                       fmt::arg("study", with_room(controls.study)),
                       fmt::arg("study_next", with_room(controls.study_next)));
}

/// The clues that a stage cites. A room stands for its stench if that is its only warning. A player
/// who took another way than the lesson foresaw may not have visited it yet, and is not shown it.
std::vector<text::Citation> clues_cited_by(const Stage& stage, const Knowledge& known) {
    std::vector<text::Citation> clues;
    for (const Room room : stage.cited_rooms) {
        const bool has_only_stench = (known.stenches - known.warned).contains(room);
        const std::optional<text::Citation> clue =
            has_only_stench ? text::stench_in(known, room) : text::warning_in(known, room);
        if (clue) {
            clues.push_back(*clue);
        }
    }
    for (const text::Citation& count : text::told_counts(known)) {
        if (count.clue.source == Source::Tally &&
            std::ranges::count(stage.cited_tallies, known.tallies.at(count.clue.tally).name) > 0) {
            clues.push_back(count);
        }
    }
    return clues;
}

/// The right mark for a room that holds this deadly tile.
Mark mark_for(Tile danger) {
    return danger == Tile::Wumpus ? Mark::Wumpus : Mark::Hazard;
}

} // namespace

Coach::Coach(const Lesson& lesson, const Run& run, Controls controls, text::Voice voice)
    : lesson_(&lesson), run_(&run), controls_(std::move(controls)), voice_(voice) {}

text::Remark Coach::remark() const {
    if (done()) {
        return {.text = lesson_->moral};
    }
    const Stage& stage = lesson_->stages.at(stage_);
    text::Remark remark = stage.remark;
    remark.text = with_controls(stage, controls_);
    remark.lit.clues = clues_cited_by(stage, run_->known());
    // A room that the pupil has since entered needs no sign to say that it is safe.
    remark.lit.safe -= run_->known().visited;
    return remark;
}

std::optional<text::Remark> Coach::correction_of(const Action& action) const {
    const Knowledge& known = run_->known();

    const std::optional<Move> move = venture_of(known, action);
    if (move && Odds(known).risk(*move) > 0) {
        if (const auto* shot = std::get_if<Shot>(&*move)) {
            return why_not_shoot(known, *shot);
        }
        return why_not_enter(known, std::get<Room>(*move), voice_);
    }

    const auto* marked = std::get_if<Marked>(&action);
    if (marked != nullptr && is_deadly(marked->mark) && Odds(known).risk(marked->room) < 1) {
        text::Remark task = remark();
        task.text = fmt::format("Nothing proves {} deadly. {}", name(marked->room), task.text);
        return task;
    }
    return std::nullopt;
}

void Coach::catch_up() {
    const std::size_t last_stage = lesson_->stages.size() - 1;
    while (stage_ < last_stage && stage_is_complete()) {
        ++stage_;
    }
}

void Coach::study(Room room) {
    if (run_->known().visited.contains(room)) {
        studied_.insert(room);
        catch_up();
    }
}

bool Coach::stage_is_complete() const {
    const std::optional<Room> to_study = lesson_->stages.at(stage_).to_study;
    if (to_study && !studied_.contains(*to_study)) {
        return false;
    }
    return unmarked().empty() && to_reach().within(run_->known().visited);
}

RoomSet Coach::unmarked() const {
    RoomSet rooms;
    for (const Room room : lesson_->stages.at(stage_).to_mark) {
        if (run_->attempt().marks()[room] != mark_for(lesson_->cave.at(room))) {
            rooms.insert(room);
        }
    }
    return rooms;
}

} // namespace lair::turn
