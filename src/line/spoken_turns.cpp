#include "line/spoken_turns.hpp"

#include "lair/text/english.hpp"
#include "lair/text/events.hpp"
#include "lair/text/verdicts.hpp"
#include "line/spoken_descriptions.hpp"

#include <fmt/format.h>

namespace lair::line {
namespace {

/// Gathers the deeds of one turn (its actions, each with its event) into a short account. The room
/// where the player stops is told in full. A new room on the way is told as briefly as it can be,
/// and a visited one not at all.
class TurnAccount {
public:
    /// There must be at least one deed. The attempt is as it stands after them all.
    TurnAccount(const std::vector<turn::Deed>& deeds, const Attempt& attempt)
        : attempt_(attempt), known_(attempt.known()), last_deed_(&deeds.back()) {
        for (const turn::Deed& deed : deeds) {
            std::visit([&](const auto& event) { add(deed, event); }, deed.event);
        }
    }

    std::string lines() const {
        std::string lines;
        if (rooms_passed_ > 0) {
            lines +=
                fmt::format("You pass through {}.\n", text::counted(rooms_passed_, "new room"));
        }
        return lines + labelled_rooms("No warning", quiet_rooms_) + details_;
    }

private:
    // There is one add() for each kind of event, so a new kind does not compile without its own.

    void add(const turn::Deed& deed, const Entered& entered) {
        if (&deed == last_deed_) {
            add_room_line(whereabouts(attempt_), entered);
            return;
        }
        if (!deed.ventured) {
            return; // the room had been visited before
        }
        // With Assist::Routine, Lair has already worked out what follows from each howl or breeze
        // by itself, so only a gem or a stench is worth telling.
        const bool smells_wumpus = entered.warnings.stench && known_.wumpus_lives();
        if (known_.assist >= Assist::Routine && !entered.gem && !smells_wumpus) {
            ++rooms_passed_;
        } else if (entered.warnings == Warnings{} && !entered.gem) {
            quiet_rooms_.insert(entered.room);
        } else {
            const std::string sensed = sensed_in(known_, entered.room);
            add_room_line(fmt::format("{}: {}.", name(entered.room), sensed), entered);
        }
    }

    /// Of the actions that have no event of their own, only a mark has anything to tell.
    void add(const turn::Deed& deed, Done /*done*/) {
        if (const auto* marked = std::get_if<Marked>(&deed.action)) {
            add_line(fmt::format("{}: {}.", name(marked->room), state_of(attempt_, marked->room)));
        }
    }

    void add(const turn::Deed& deed, Bumped /*bumped*/) { add_message(deed); }
    void add(const turn::Deed& deed, Fumbled /*fumbled*/) { add_message(deed); }
    void add(const turn::Deed& deed, Sounded /*sounded*/) { add_message(deed); }

    /// A charm has undone a fatal move, so the player is told where they stand.
    void add(const turn::Deed& deed, const Spared& /*spared*/) {
        add_message(deed);
        add_line(whereabouts(attempt_));
    }

    void add(const turn::Deed& deed, const Won& /*won*/) {
        if (attempt_.plaque().lair) {
            add_line("The arrow sails over the pits, into the dark. For a breath, nothing. Then a "
                     "roar shakes the Lair.");
        }
        add_message(deed);
        const bool stays_in_cave = !attempt_.game().ending();
        if (stays_in_cave) {
            add_line(whereabouts(attempt_));
            details_ += labelled_rooms("Gems left", known_.gems_left());
        }
    }

    /// An ending adds nothing here, since the turn's result tells it.
    void add(const turn::Deed& /*deed*/, const Ending& /*ending*/) {}

    void add_room_line(const std::string& description, const Entered& entered) {
        add_line(entered.gem ? description + " You take a gem." : description);
    }

    void add_message(const turn::Deed& deed) {
        add_line(text::messages_for(known_.rules, deed.event, text::Voice::Speech).front());
    }

    void add_line(const std::string& line) { details_ += line + '\n'; }

    const Attempt& attempt_;
    const Knowledge& known_;
    const turn::Deed* last_deed_;
    int rooms_passed_ = 0; ///< new rooms that are only counted
    RoomSet quiet_rooms_;  ///< new rooms that are only named
    std::string details_;  ///< a line for everything else, in the order in which it happened
};

void tell_result(const turn::CaveResult& result, const Run& run, Console& console) {
    console.tell(result.outcome);
    // If the run ends with this cave, the verdict on the whole run is told next. The cave's verdict
    // is left out if it is the same sentence.
    const bool same_verdict_follows = run.over() && result.verdict == text::summary(run);
    if (!same_verdict_follows) {
        console.tell(result.verdict);
    }
}

} // namespace

RoomSet proved_hazards(const Run& run) {
    if (run.phase() != Phase::Cave) {
        return {};
    }
    return shown_hazards(run.known()) - run.known().found;
}

void tell_turn(const turn::Turn& turn, const Run& run, const RoomSet& proved_before,
               Console& console) {
    if (!turn.deeds.empty()) {
        console.tell(TurnAccount(turn.deeds, run.attempt()).lines());
        console.tell(labelled_rooms("Proved deadly", proved_hazards(run) - proved_before));
    }
    for (const turn::Note& note : turn.notes) {
        console.tell(note.text);
    }
    if (turn.remark) {
        console.tell(turn.remark->text);
    }
    if (turn.result) {
        tell_result(*turn.result, run, console);
    }
}

} // namespace lair::line
