#include "lair/learn/coach.hpp"

#include "lair/text/hints.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace lair::learn {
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
    const RoomSet lairs = Odds(known).possible().lairs;
    const RoomSet spared = lairs - known.rules.flight(shot);
    return {fmt::format("I catch your arm. The Wumpus {} in {}, and that shot would not pass "
                        "through it.",
                        lairs.size() == 1 ? "is" : "may be", name(spared.front())),
            {.chosen = {spared.front()}, .shot = shot}};
}

} // namespace

Coach::Coach(const Lesson& lesson, Controls controls, text::Voice voice)
    : lesson_(&lesson), controls_(std::move(controls)), voice_(voice),
      run_(plan_for_world(lesson.cave)) {}

text::Remark Coach::remark() const {
    if (done()) {
        return {lesson_->moral};
    }
    text::Remark remark = lesson_->stages.at(stage_).remark;
    remark.text =
        fmt::format(fmt::runtime(remark.text), fmt::arg("walk", controls_.walk),
                    fmt::arg("explore", controls_.explore), fmt::arg("mark", controls_.mark),
                    fmt::arg("shoot", controls_.shoot), fmt::arg("hint", controls_.hint));
    return remark;
}

std::variant<Event, text::Remark> Coach::act(const Action& action) {
    if (const auto move = venture_of(run_.known(), action)) {
        if (const auto fault = fault_in(*move)) {
            return *fault;
        }
    }
    const auto* note = std::get_if<Marked>(&action);
    if (note != nullptr && is_deadly(note->mark) && Odds(run_.known()).risk(note->room) < 1) {
        return reminder(fmt::format("Nothing proves {} deadly.", name(note->room)));
    }
    const Event event = run_.act(action);
    while (stage_ + 1 < lesson_->stages.size() && unmarked().empty() &&
           lesson_->stages[stage_].to_reach.within(run_.known().visited)) {
        ++stage_;
    }
    return event;
}

std::optional<text::Remark> Coach::fault_in(const Move& move) const {
    const Knowledge& known = run_.known();
    if (Odds(known).risk(move) > 0) {
        return std::visit([&](auto tried) { return why_not(known, tried, voice_); }, move);
    }
    // A stage that lights the way holds the player to it, or what follows would go unsaid.
    const Stage& stage = lesson_->stages.at(stage_);
    const RoomSet& lit_way = stage.remark.lit.safe;
    const Room* room = std::get_if<Room>(&move);
    const bool strays = !stage.to_reach.empty() && !lit_way.empty() &&
                        (room == nullptr || !lit_way.contains(*room));
    if (strays || !unmarked().empty()) {
        return reminder("Not so fast.");
    }
    return std::nullopt;
}

/// The rebuke, and then the task again.
text::Remark Coach::reminder(std::string_view rebuke) const {
    text::Remark task = remark();
    task.text = fmt::format("{} {}", rebuke, task.text);
    return task;
}

/// The rooms that this stage still wants marked.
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

} // namespace lair::learn
