#include "text/wumpus_clues.hpp"

#include "lair/reason/grounds.hpp"
#include "lair/text/english.hpp"
#include "text/room_lists.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace lair::text {
namespace {

/// Whether a clue from a visited room is a stench, rather than the lack of one.
bool is_stench(const Clue& clue) {
    return clue.holds.most > 0;
}

/// A proof's clues about the Wumpus, sorted by their kind.
struct WumpusClues {
    RoomSet stenches;          ///< visited rooms with a stench
    RoomSet fresh_air;         ///< visited rooms without one
    bool arrow_missed = false; ///< an arrow has flown through some rooms and hit nothing
};

WumpusClues wumpus_clues_in(const Proof& proof) {
    WumpusClues clues;
    for (const Clue& clue : proof.about_wumpus) {
        if (clue.source == Source::Arrow) {
            clues.arrow_missed = true;
        } else if (is_stench(clue)) {
            clues.stenches.insert(clue.place);
        } else {
            clues.fresh_air.insert(clue.place);
        }
    }
    return clues;
}

/// "The Wumpus is beside the stench in B2, but not beside A3, where there is none"
std::string what_the_smells_show(const Knowledge& known, const WumpusClues& clues, Voice voice) {
    if (clues.stenches.empty()) {
        if (known.flooded.empty()) {
            return "You have smelled no stench, so the Wumpus is not beside any visited room";
        }
        return "You have smelled no stench, so the Wumpus is not beside any dry, visited room";
    }
    const std::string stenches = warnings_named("stench", clues.stenches, voice);
    if (clues.fresh_air.empty()) {
        return fmt::format("The Wumpus is beside {}", stenches);
    }
    return fmt::format("The Wumpus is beside {}, but not beside {}, where there is none", stenches,
                       listed(clues.fresh_air, "or"));
}

/// "The Wumpus is beside the stench in B2, and not where your arrow flew. It is never in a pit."
std::string what_narrows_it_down(const Knowledge& known, const RoomSet& rooms_left,
                                 const WumpusClues& clues, Voice voice) {
    std::vector<std::string> clauses{what_the_smells_show(known, clues, voice)};
    if (clues.arrow_missed) {
        clauses.emplace_back("not where your arrow flew");
    }
    std::string sentences = fmt::format("{}.", fmt::join(clauses, ", and "));
    // The text mentions pits only if they helped, which is when the proof leaves the Wumpus
    // fewer rooms than the clues about the Wumpus do by themselves.
    if (rooms_left != Evidence(known).dangers.wumpus_rooms) {
        sentences += " It is never in a pit.";
    }
    return sentences;
}

/// "Of the unexplored rooms, that leaves only B2"
std::string rooms_left_for_wumpus(const RoomSet& wumpus_rooms, Voice voice) {
    const std::string rooms = rooms_named(wumpus_rooms, "and", voice, "tagged");
    if (wumpus_rooms.size() == 1) {
        return fmt::format("Of the unexplored rooms, that leaves only {}", rooms);
    }
    return fmt::format("Of the unexplored rooms, that leaves {}", rooms);
}

/// The clues to tag for the Wumpus. With no stench, the sentence speaks of all visited rooms at
/// once and singles out none. The clue is then that there is one Wumpus, in the rooms that are
/// left.
std::vector<Citation> cited_about_wumpus(const Proof& proof, const RoomSet& rooms_left,
                                         const WumpusClues& clues) {
    if (clues.stenches.empty()) {
        const Clue one_wumpus{
            .rooms = rooms_left, .holds = {.least = 1, .most = 1}, .source = Source::Total};
        return {{.clue = one_wumpus, .about = About::Wumpus}};
    }
    std::vector<Citation> cited;
    for (const Clue& clue : proof.about_wumpus) {
        if (clue.source == Source::Warning) {
            cited.push_back({.clue = clue, .about = About::Wumpus});
        }
    }
    return cited;
}

} // namespace

std::string why_no_wumpus_in(Room room, const Clue& clue) {
    const std::string safe_room = lair::name(room);
    if (clue.source == Source::Arrow) {
        return fmt::format("Your arrow flew through {}, so the Wumpus is not there either.",
                           safe_room);
    }
    const std::string clue_room = lair::name(clue.place);
    if (clue.source == Source::Seen) {
        return fmt::format("The Wumpus is in {}, so {} is safe.", clue_room, safe_room);
    }
    if (is_stench(clue)) {
        return fmt::format("The Wumpus is beside the stench in {}, and {} is not, so it is safe.",
                           clue_room, safe_room);
    }
    return fmt::format("{} has no stench, so the Wumpus is not in {} either.", clue_room,
                       safe_room);
}

Remark where_the_wumpus_is(const Knowledge& known, const Proof& proof, Voice voice) {
    // The links may show more pits than the proof needs, and the Wumpus is in none of them.
    const RoomSet rooms_left = proof.wumpus_rooms - shown_by(proof).deadly;
    Spotlight lit;
    if (rooms_left.size() == 1) {
        lit.deadly = rooms_left;
    }
    // The goal of this game is the Wumpus, so `goal` is its room once the player has found it.
    if (known.goal) {
        return {fmt::format("You have found the Wumpus in {}", lair::name(*known.goal)), lit};
    }
    const WumpusClues clues = wumpus_clues_in(proof);
    lit.clues = cited_about_wumpus(proof, rooms_left, clues);
    return {fmt::format("{} {}", what_narrows_it_down(known, rooms_left, clues, voice),
                        rooms_left_for_wumpus(rooms_left, voice)),
            lit};
}

} // namespace lair::text
