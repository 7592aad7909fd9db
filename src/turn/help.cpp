// The help that the Referee gives: hints, the odds and the list of open warnings. It remembers each
// room that any of these calls deadly, so that it can ask before the player steps there.
#include "lair/turn/referee.hpp"

#include <fmt/format.h>

namespace lair::turn {
namespace {

/// The chance that a mark is right. A mark that claims nothing cannot be wrong.
Chance chance_mark_is_right(Mark mark, Room room, const Odds& odds) {
    switch (mark) {
    case Mark::Hazard: return odds.hazard(room);
    case Mark::Wumpus: return odds.wumpus(room);
    case Mark::Safe: return 1 - odds.risk(room);
    case Mark::None:
    case Mark::Unsure: break;
    }
    return 1;
}

/// A sentence to put before a hint, which names a mark that the clues show to be wrong. If no mark
/// is wrong, it names one that they do not prove. It is empty if every mark is proved, and also if
/// the odds cannot be counted.
std::string doubt_on_marks(const Attempt& attempt) {
    const bool nothing_is_marked = attempt.marks() == Marks{};
    if (nothing_is_marked) {
        return "";
    }
    const Knowledge& known = attempt.known();
    const std::optional<Odds> odds = Odds::within_budget(known);
    if (!odds) {
        return "";
    }
    std::string doubt;
    for (const Room room : known.rules.rooms() - known.visited) {
        const Chance chance = chance_mark_is_right(attempt.marks()[room], room, *odds);
        if (chance == 0) {
            return fmt::format("Your mark on {} is wrong. ", name(room));
        }
        if (chance < 1 && doubt.empty()) {
            doubt = fmt::format("Your mark on {} is not proved. ", name(room));
        }
    }
    return doubt;
}

/// The unexplored rooms beside visited ones that the odds show to be certain death.
RoomSet deadly_by_odds(const Knowledge& known, const Odds& odds) {
    RoomSet deadly;
    for (const Room room : known.frontier()) {
        if (odds.risk(room) == 1) {
            deadly.insert(room);
        }
    }
    return deadly;
}

} // namespace

/// Records that the player took help, which leaves the game unranked. In a lesson, help is free.
void Referee::accept_help() {
    if (!coach_) {
        run_->act(Helped{});
    }
}

void Referee::give_hint(const Hint& asked, Turn& turn) {
    accept_help();
    if (asked.at_once) {
        turn.remark = whole_explanation(asked.room.value());
    } else {
        turn.remark = next_hint(asked.room);
    }
}

/// Tells why a room is safe or not, with each link of the reasoning on a line of its own.
text::Remark Referee::whole_explanation(Room room) {
    text::Remark whole;
    for (const text::Remark& link : text::why(known(), room, audience_.voice)) {
        whole.text += link.text + '\n';
        memory_.named_deadly |= link.lit.deadly;
    }
    return whole;
}

/// Tells the next step of the hint. A hint that is not about one room begins with any new doubt
/// about the player's marks, since a bad mark may be why the player is stuck.
text::Remark Referee::next_hint(std::optional<Room> room) {
    text::Remark hint = memory_.hinter.next(known(), room);
    memory_.named_deadly |= hint.lit.deadly;
    if (!room) {
        const std::string doubt = doubt_on_marks(run_->attempt());
        if (doubt != memory_.last_doubt) {
            hint.text.insert(0, doubt);
            memory_.last_doubt = doubt;
        }
    }
    return hint;
}

void Referee::forget_hint() {
    memory_.hinter = fresh_memory().hinter;
}

const std::optional<Odds>& Referee::odds() {
    // A screen asks each time that it is drawn, so the odds are counted once for each position.
    if (memory_.odds_position != known()) {
        memory_.odds_position = known();
        memory_.odds = Odds::within_budget(known());
        if (memory_.odds) {
            memory_.named_deadly |= deadly_by_odds(known(), *memory_.odds);
        }
    }
    return memory_.odds;
}

OpenWarnings Referee::read_warnings(std::optional<Room> touching) {
    OpenWarnings open = find_open_warnings(run_->attempt(), touching);
    memory_.named_deadly |= open.deadly;
    return open;
}

} // namespace lair::turn
