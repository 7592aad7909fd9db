// The teacher's part of an exercise. The proofs are those that the game's hints give.
#include "app/exercise.hpp"

#include "lair/reason/proof.hpp"
#include "lair/text/english.hpp"
#include "lair/text/hints.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace lair::app {
namespace {

/// Starts a new line for each step of a hint or a proof.
std::string step_by_step(const std::vector<text::Remark>& steps) {
    std::string lines;
    for (const text::Remark& step : steps) {
        lines += wrapped_for_paper(step.text);
    }
    return lines;
}

std::string verdict_on_room(const Knowledge& known, const Outlook& outlook, Room room) {
    return step_by_step(text::why(known, outlook, room, text::Voice::Classic));
}

/// The safe rooms that the hint names but does not prove. It proves only the simplest sure move,
/// and a sure shot.
RoomSet unproved_by_hint(const Knowledge& known, const SureMoves& sure) {
    if (sure.empty()) {
        return {};
    }
    const Move proved = simplest_proof(known, sure).move;
    if (is_shot(proved)) {
        return sure.rooms;
    }
    return sure.rooms - RoomSet{place_of(proved)};
}

/// Shows that none of these rooms is certainly safe, by giving the risk of each.
std::string risks_of_rooms(const RoomSet& rooms, const Odds& odds) {
    std::vector<std::string> risks;
    for (const Room room : rooms) {
        risks.push_back(fmt::format("{} ({})", name(room), text::percent(odds.risk(room))));
    }
    return wrapped_for_paper(
        fmt::format("Not certainly safe: {}. A percentage tells in how many of the caves that fit "
                    "the map the room is deadly.",
                    text::listed(risks, "and")));
}

std::string why_no_shot_is_sure(const RoomSet& wumpus_rooms) {
    if (wumpus_rooms.size() == 1) {
        return wrapped_for_paper(fmt::format(
            "No shot is sure. The Wumpus is in {}, but no shot from an explored room reaches it.",
            name(wumpus_rooms.front())));
    }
    return wrapped_for_paper(
        fmt::format("No shot is sure. The Wumpus could be in any of {} rooms, and no shot from an "
                    "explored room passes through them all.",
                    wumpus_rooms.size()));
}

/// Begins with the whole hint, which names every sure move or else the best gamble. Then it deals
/// with each move that the hint leaves out.
std::string verdict_on_moves(const Knowledge& known, const Outlook& outlook) {
    const SureMoves sure = sure_moves(known, outlook.possible());
    std::vector<std::string> paragraphs{
        step_by_step(text::hint_steps(known, outlook, text::Voice::Classic))};
    for (const Room room : unproved_by_hint(known, sure)) {
        paragraphs.push_back(verdict_on_room(known, outlook, room));
    }
    const RoomSet risky_rooms = known.frontier() - sure.rooms;
    if (!risky_rooms.empty()) {
        paragraphs.push_back(risks_of_rooms(risky_rooms, outlook.odds().value()));
    }
    if (known.wumpus_lives() && sure.shots.empty()) {
        paragraphs.push_back(why_no_shot_is_sure(outlook.possible().wumpus_rooms));
    }
    return fmt::to_string(fmt::join(paragraphs, "\n"));
}

} // namespace

std::string exercise_answer(const Knowledge& known, const Odds& odds, std::optional<Room> asked) {
    const Outlook outlook(known, odds);
    const std::string heading = "\nAnswer\n------\n";
    if (asked) {
        return heading + verdict_on_room(known, outlook, *asked);
    }
    return heading + verdict_on_moves(known, outlook);
}

} // namespace lair::app
