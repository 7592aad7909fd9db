#include "lair/turn/coach.hpp"

#include "lair/reason/routine.hpp"
#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace lair::turn {
namespace {

text::Remark why_not(const Knowledge& known, Room room, text::Voice voice) {
    // A coach has room for only the last link of a chain.
    const std::vector<text::Remark> links = text::why(known, room, voice);
    text::Remark remark = links.back();
    remark.text = fmt::format("I pull you back{}. {}",
                              links.size() > 1 ? " from certain death" : "", remark.text);
    return remark;
}

text::Remark why_not(const Knowledge& known, Shot shot, text::Voice /*voice*/) {
    const RoomSet wumpus_rooms = Odds(known).possible().wumpus_rooms;
    const RoomSet spared = wumpus_rooms - known.rules.flight(shot);
    return {fmt::format("I catch your arm. The Wumpus {} in {}, and that shot would not pass "
                        "through it.",
                        wumpus_rooms.size() == 1 ? "is" : "may be", name(spared.front())),
            {.chosen = {spared.front()}, .shot = shot}};
}

} // namespace

std::optional<std::string> first_met(const Run& run, const Controls& controls, Names& met) {
    const auto is_new = [&](const char* thing, bool here) {
        return here && met.insert(thing).second;
    };
    if (is_new("met-doors", run.phase() == Phase::Doors)) {
        return "Door 1 is easier, door 2 richer. Death halves the score.";
    }
    if (!run.kind().has_doors() || run.phase() != Phase::Cave) {
        return std::nullopt;
    }
    const Knowledge& known = run.known();
    if (is_new("met-tools", run.pack().stones > 0 && plainly_safe(known).empty())) {
        return fmt::format("A stone tests a room: {}. A charm undoes one fatal move.",
                           controls.stone);
    }
    if (is_new("met-floods", !known.flooded.empty())) {
        return "A flooded room is safe, but the water hides its warnings.";
    }
    if (is_new("met-rock", known.visited.neighbours().meets(known.rules.map.rock()))) {
        return "Rock is a wall: it holds nothing, and stops steps and arrows.";
    }
    if (is_new("met-gems", !known.gems_left().empty())) {
        return "A gem's room is always safe, and each gem that you take scores 1.";
    }
    return std::nullopt;
}

Coach::Coach(const Lesson& lesson, Controls controls, text::Voice voice)
    : lesson_(&lesson), controls_(std::move(controls)), voice_(voice),
      run_(plan_for_world(lesson.cave)) {}

text::Remark Coach::remark() const {
    if (done()) {
        return {lesson_->moral};
    }
    text::Remark remark = lesson_->stages.at(stage_).remark;
    remark.text = fmt::format(fmt::runtime(remark.text), fmt::arg("walk", controls_.walk),
                              fmt::arg("explore", controls_.explore),
                              fmt::arg("mark", controls_.mark), fmt::arg("shoot", controls_.shoot),
                              fmt::arg("hint", controls_.hint), fmt::arg("chord", controls_.chord));
    // The player may have found another way than the one that the stage foresaw.
    for (text::Group& group : remark.lit.groups) {
        group.rooms -= run_.known().visited;
    }
    return remark;
}

std::variant<Event, text::Remark> Coach::act(const Action& action) {
    const Knowledge& known = run_.known();
    if (const auto move = venture_of(known, action); move && Odds(known).risk(*move) > 0) {
        return std::visit([&](auto tried) { return why_not(known, tried, voice_); }, *move);
    }
    const auto* note = std::get_if<Marked>(&action);
    if (note != nullptr && is_deadly(note->mark) && Odds(known).risk(note->room) < 1) {
        text::Remark task = remark();
        task.text = fmt::format("Nothing proves {} deadly. {}", name(note->room), task.text);
        return task;
    }
    const Event event = run_.act(action);
    while (stage_ + 1 < lesson_->stages.size() && unmarked().empty() &&
           to_reach().within(known.visited)) {
        ++stage_;
    }
    return event;
}

RoomSet Coach::unmarked() const {
    RoomSet rooms;
    for (const Room room : lesson_->stages.at(stage_).to_mark) {
        const Mark wanted = lesson_->cave.at(room) == Tile::Wumpus ? Mark::Wumpus : Mark::Hazard;
        if (run_.attempt().marks()[room] != wanted) {
            rooms.insert(room);
        }
    }
    return rooms;
}

} // namespace lair::turn
