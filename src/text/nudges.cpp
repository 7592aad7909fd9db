#include "text/nudges.hpp"

#include "lair/reason/routine.hpp"
#include "lair/text/english.hpp"
#include "lair/text/words.hpp"
#include "text/spotlights.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lair::text {
namespace {

/// "B4", "column D", "the moss vein", "the cave's total"
std::string short_name(const Knowledge& known, const Clue& clue) {
    if (clue.source == Source::Tally) {
        return known.tallies.at(clue.tally).name;
    }
    if (clue.source == Source::Total) {
        return "the cave's total";
    }
    return lair::name(clue.place);
}

/// The rooms that may hold a monster or a pit, and about which Lair has told the player no more.
RoomSet rooms_in_doubt(const Knowledge& known) {
    if (known.assist >= Assist::Routine) {
        return assisted(known).unsettled();
    }
    return Evidence(known).dangers.suspects - shown_hazards(known);
}

/// "Set the moss vein against C2 and column D.", where the vein is the last of the clues.
std::string last_against_rest(const Knowledge& known, const std::vector<Citation>& clues) {
    const std::vector<Citation> rest(clues.begin(), clues.end() - 1);
    return fmt::format("Set {} against {}.", short_name(known, clues.back().clue),
                       names_of(known, rest));
}

/// Tells what to do with the clues of a link, of which there is at least one.
std::string what_to_try(const Knowledge& known, Reason reason, const std::vector<Citation>& clues) {
    if (clues.size() == 1) {
        return fmt::format("Look again at {}.", names_of(known, clues));
    }
    if (reason == Reason::Overlap) {
        return fmt::format("Compare {}.", names_of(known, clues));
    }
    if (reason == Reason::Cases) {
        return fmt::format("Try the ways to satisfy {} at once.", names_of(known, clues));
    }
    return last_against_rest(known, clues);
}

/// Tells what a clue needs besides the hazards that the map shows: "B4 needs 2 pits among C3, C4
/// and C5."
std::string what_it_needs(const Knowledge& known, const Clue& clue) {
    const std::string_view hazard = words_of(known.rules.game).hazard;
    const RoomSet shown = shown_hazards(known);
    if (clue.source == Source::Total) {
        const int left = known.rules.hazards - shown.size();
        return fmt::format("The cave has {} left to find.", counted(left, hazard));
    }
    const std::string subject = capitalised(short_name(known, clue));
    const int needed = clue.holds.least - (clue.rooms & shown).size();
    const RoomSet rooms = clue.rooms & rooms_in_doubt(known);
    if (needed <= 0) {
        return fmt::format("{} needs no more {}.", subject, plural(hazard));
    }
    if (needed == 1) {
        return fmt::format("{} needs a {} in {}.", subject, hazard, listed(rooms, "or"));
    }
    return fmt::format("{} needs {} among {}.", subject, counted(needed, hazard),
                       listed(rooms, "and"));
}

/// The nudge for a proof whose thought goes into the Wumpus, and not into the pits.
Remark nudge_towards_wumpus(const Knowledge& known) {
    // In a Sage's Lair, it is for the player to notice that the time has come to shoot.
    if (shot_is_a_knot(known) || !known.wumpus_lives()) {
        return {"What the map shows is enough for your next move."};
    }
    return {"Work out where the Wumpus can be."};
}

} // namespace

Remark nudge_towards(const Knowledge& known, const Proof& proof, Voice voice) {
    if (!plainly_safe(known).empty()) {
        return {"Explore first: a room is plainly safe."};
    }

    // A proof may open with links that the map shows already. The thought starts after them.
    const RoomSet in_doubt = rooms_in_doubt(known);
    const auto link = std::ranges::find_if(proof.links, [&](const Link& candidate) {
        return in_doubt.meets(candidate.clear | candidate.deadly);
    });
    if (link == proof.links.end() || link->reason == Reason::OneWumpus) {
        return nudge_towards_wumpus(known);
    }

    const std::vector<Citation> clues = clues_behind(known, *link);
    Remark nudge{.text = what_to_try(known, link->reason, clues), .lit = {.clues = clues}};
    if (voice == Voice::Speech) {
        for (const Citation& cited : clues) {
            nudge.text += ' ' + what_it_needs(known, cited.clue);
        }
    }
    return nudge;
}

std::vector<Citation> clues_behind(const Knowledge& known, const Link& link) {
    std::vector<Citation> clues = spotlight_on(known, link, link.clear).clues;
    // A link that rests on the cave's total leaves it out of its clues, since the proof's sentence
    // says the number. A nudge must name it, so it is added here. It is the last of the told
    // counts.
    if (link.reason == Reason::Counting || clues.empty()) {
        clues.push_back(told_counts(known).back());
    }
    return clues;
}

std::string names_of(const Knowledge& known, const std::vector<Citation>& clues) {
    std::vector<std::string> names;
    names.reserve(clues.size());
    for (const Citation& cited : clues) {
        names.push_back(short_name(known, cited.clue));
    }
    return listed(names, "and");
}

} // namespace lair::text
