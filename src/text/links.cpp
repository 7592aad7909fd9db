#include "text/links.hpp"

#include "lair/core/enums.hpp"
#include "lair/text/english.hpp"
#include "lair/text/words.hpp"
#include "text/room_lists.hpp"
#include "text/spotlights.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lair::text {
namespace {

/// A proof by counting adds up several clues, and each clue's rooms are a group. With more groups
/// than this limit, the screen leaves it to their tags to show their rooms.
constexpr std::size_t most_groups_listed_on_screen = 3;

/// All the hazards of a cave that has at least one: "the only one", "both", "all three", "all 12".
std::string all_of_them(int total) {
    constexpr WordList<10> in_words{"the only one", "both",    "all three", "all four",
                                    "all five",     "all six", "all seven", "all eight",
                                    "all nine",     "all ten"};
    const auto index = static_cast<std::size_t>(total - 1);
    if (index < in_words.size()) {
        return std::string(in_words.at(index));
    }
    return fmt::format("all {}", total);
}

bool has_one_room(const Clue& clue) {
    return clue.rooms.size() == 1;
}

/// Puts one link (one inference of a proof) into words. There is a function for each Reason, and
/// after those come the phrases that they share.
class LinkWriter {
public:
    /// `cleared` are the rooms that the sentence is to name as free of monsters or pits. They are
    /// some or all of `link.clear`.
    LinkWriter(const Knowledge& known, const Link& link, const RoomSet& cleared, Voice voice)
        : known_(known), words_(words_of(known.rules.game)), link_(link), cleared_(cleared),
          voice_(voice) {}

    Remark remark() const {
        return {.text = sentences(), .lit = spotlight_on(known_, link_, cleared_)};
    }

private:
    std::string sentences() const {
        switch (link_.reason) {
        case Reason::Silence: return silence(link_.clues.front());
        case Reason::OneWumpus: return one_wumpus();
        case Reason::OnlyPlace: return only_place(link_.clues.front());
        case Reason::AllFound: return all_found(link_.clues.front());
        case Reason::Overlap: return overlap(link_.clues.front(), link_.clues.back());
        case Reason::Hub: return hub_step();
        case Reason::Counting: return counting();
        case Reason::Cases: break;
        }
        return cases();
    }

    // The inferences from a single clue.

    /// "B2 has no howl, so C2 is safe."
    std::string silence(const Clue& clue) const {
        return fmt::format("{} has no {}, so {}.", lair::name(clue.place), words_.warning,
                           rooms_are_clear());
    }

    /// "The Wumpus can only be in B2, so no pit is there."
    std::string one_wumpus() const {
        return fmt::format("The Wumpus can only be in {}, so no pit is there.",
                           listed(link_.clear, "and"));
    }

    /// "The howl in B1 needs a monster, and only B2 is left."
    std::string only_place(const Clue& clue) const {
        if (clue.source == Source::Seen) {
            return fmt::format("You have found a {} in {}.", words_.hazard, lair::name(clue.place));
        }
        const std::string subject = capitalised(name_of(clue));
        const std::string needed = hazards(clue.holds.least);
        if (has_one_room(clue)) {
            return fmt::format("{} needs {}, and only {} is left.", subject, needed,
                               rooms(clue.rooms));
        }
        return fmt::format("{} needs {}, and only {} are left.", subject, needed,
                           rooms(clue.rooms));
    }

    /// "The howl in A2 has its one monster in B2, so A3 is safe."
    std::string all_found(const Clue& clue) const {
        // With none found, the clue allows no hazard at all. Such a clue is either the tally of a
        // column or a vein, or the total of the whole cave.
        if (link_.found.empty() && clue.source != Source::Tally) {
            return cave_has_none();
        }
        const std::string subject = capitalised(name_of(clue));
        if (link_.found.empty()) {
            return fmt::format("{} has no {}, so {}.", subject, plural(words_.hazard),
                               rooms_are_clear());
        }
        if (link_.found.size() == 1) {
            return fmt::format("{} has its one {} in {}, so {}.", subject, words_.hazard,
                               rooms(link_.found), rooms_are_clear());
        }
        return fmt::format("{} has all its {} in {}, so {}.", subject, plural(words_.hazard),
                           rooms(link_.found), rooms_are_clear());
    }

    /// "This cave has no pits, so A2 holds no pit."
    std::string cave_has_none() const {
        return fmt::format("This cave has no {}, so {}.", plural(words_.hazard), rooms_are_clear());
    }

    // The overlap of two clues.

    /// "The howl in A3 needs a monster in A4 or B4. That is all that the howl in B3 has, so C4 is
    /// safe."
    std::string overlap(const Clue& first, const Clue& second) const {
        const std::string forced = forced_into_shared_rooms(first, second);
        if (omits_shown_hazards()) {
            return fmt::format("{} {} all that {} still needs, so {}.", forced, sum_opening(),
                               name_of(second), rooms_are_settled());
        }
        return fmt::format("{} {} all that {} has, so {}.", forced, sum_opening(), name_of(second),
                           rooms_are_settled());
    }

    /// Tells how many hazards the first clue forces into the rooms that it shares with the second:
    /// "The howl in A3 needs 2 monsters. A2 can take only 1, so 1 is in A4 or B4."
    std::string forced_into_shared_rooms(const Clue& first, const Clue& second) const {
        const RoomSet shared = first.rooms & second.rooms;
        const RoomSet outside = first.rooms - shared;
        const int forced = link_.number;
        const std::string need = clue_needs(first);
        const std::string one_of_shared = rooms_named(shared, "or", voice_, "shared");
        const std::string all_shared = rooms_named(shared, "and", voice_, "shared");
        if (outside.empty()) {
            if (forced == 1) {
                return fmt::format("{} in {}.", need, one_of_shared);
            }
            return fmt::format("{} among {}.", need, all_shared);
        }
        const std::string others = capitalised(rooms_named(outside, "and", voice_, "other"));
        if (forced == 1) {
            return fmt::format("{}. {} can take only {}, so 1 is in {}.", need, others,
                               outside.size(), one_of_shared);
        }
        return fmt::format("{}. {} can take only {}, so {} are among {}.", need, others,
                           outside.size(), forced, all_shared);
    }

    /// "The howl in A3 needs 2 monsters"
    std::string clue_needs(const Clue& clue) const {
        return fmt::format("{} {} {}", capitalised(name_of(clue)), needs(),
                           hazards(clue.holds.least));
    }

    /// The verb for a clue's number: "still needs" if it may leave out hazards that are known.
    std::string_view needs() const {
        const bool omits_found = link_.reason == Reason::Hub && !link_.found.empty();
        if (omits_shown_hazards() || omits_found) {
            return "still needs";
        }
        return "needs";
    }

    /// With Assist::Routine, the map already shows the hazards that single clues prove. The numbers
    /// in an overlap then leave those out, so its sentences say "still needs".
    bool omits_shown_hazards() const { return known_.assist >= Assist::Routine; }

    // One clue, the hub, set against two or three others.

    /// A sentence for each of the other clues, and then what they mean for the hub.
    std::string hub_step() const {
        const Clue& hub = link_.clues.back();
        const std::span others = std::span(link_.clues).first(link_.clues.size() - 1);
        std::vector<std::string> told;
        if (link_.forced == Forced::Hazards) {
            for (const Clue& other : others) {
                told.push_back(least_in_hub(other, hub));
            }
            told.push_back(hub_is_full(hub));
        } else {
            int most_from_others = 0;
            for (const Clue& other : others) {
                told.push_back(most_in_hub(other, hub));
                most_from_others += other.holds.most;
            }
            told.push_back(hub_takes_all(hub, most_from_others));
        }
        return fmt::format("{}", fmt::join(told, " "));
    }

    /// "The howl in B3 needs 2 monsters in C2, C3 and C4, so at least 1 in C3 or C4."
    std::string least_in_hub(const Clue& other, const Clue& hub) const {
        const std::string need =
            fmt::format("{} {}", clue_needs(other), placed_in(other.rooms, other.holds.least));
        const RoomSet outside = other.rooms - hub.rooms;
        if (outside.empty()) {
            return fmt::format("{}.", need);
        }
        const int forced = other.holds.least - outside.size();
        return fmt::format("{}, so at least {} {}.", need, forced,
                           placed_in(other.rooms & hub.rooms, forced));
    }

    /// "That makes 2, all that the howl in B4 needs, so C5 is safe, and C2 holds a monster."
    std::string hub_is_full(const Clue& hub) const {
        return fmt::format("That makes {}, all that {} {}, so {}.", hub.holds.most, name_of(hub),
                           needs(), rooms_are_settled());
    }

    /// "The howl in B3 needs a monster in C2, C3 or C4, so at most 1 in C3 or C4."
    std::string most_in_hub(const Clue& other, const Clue& hub) const {
        const int most = other.holds.most;
        const std::string need =
            fmt::format("{} {} just {} {}", capitalised(name_of(other)), needs(),
                        counted(most, words_.hazard), placed_in(other.rooms, most));
        if (other.rooms.within(hub.rooms)) {
            return fmt::format("{}.", need);
        }
        return fmt::format("{}, so at most {} {}.", need, most,
                           placed_in(other.rooms & hub.rooms, most));
    }

    /// "The howl in B4 needs 3 monsters: those 2, and 1 in its only other room. So C2 is safe, and
    /// C5 holds a monster."
    std::string hub_takes_all(const Clue& hub, int most_from_others) const {
        const int other_rooms = hub.holds.least - most_from_others;
        if (other_rooms == 0) {
            return fmt::format("{}, and only those are left for it, so {}.", clue_needs(hub),
                               rooms_are_settled());
        }
        if (other_rooms == 1) {
            return fmt::format("{}: those {}, and 1 in its only other room. So {}.",
                               clue_needs(hub), most_from_others, rooms_are_settled());
        }
        return fmt::format("{}: those {}, and 1 in each of its other rooms. So {}.",
                           clue_needs(hub), most_from_others, rooms_are_settled());
    }

    /// Where so many hazards are: "in A5 or B5" for one, and "in C2, C3 and C4" for more.
    std::string placed_in(const RoomSet& set, int count) const {
        if (count == 1) {
            return fmt::format("in {}", rooms_named(set, "or", voice_));
        }
        return fmt::format("in {}", rooms(set));
    }

    // Counting all the hazards of the cave.

    /// "The howls in B1 and B2 need a monster each, in C1 and C2. That is both, so D4 is safe."
    std::string counting() const {
        const int total = known_.rules.hazards;
        if (total == 0) {
            return cave_has_none();
        }
        // With no clue to add up, the hazards that earlier links found are all that there are.
        if (link_.clues.empty()) {
            return fmt::format("{} make {}, so {}.", capitalised(rooms(link_.found)),
                               all_of_them(total), rooms_are_clear());
        }
        return fmt::format("{} {} {}, so {}.", what_the_groups_need(), sum_opening(),
                           all_of_them(total), rooms_are_clear());
    }

    /// Tells where the counted hazards are. Each clue is one group of rooms: "The howls in B1 and
    /// D2 need a monster each: one in C1 or C2 and one in D3."
    std::string what_the_groups_need() const {
        const std::size_t groups = link_.clues.size();
        if (groups == 1) {
            return fmt::format("{} needs {}, in {}.", capitalised(names_of_clues()),
                               further_hazards(hazards_in_groups()), rooms_of_group(0));
        }
        if (voice_ == Voice::Screen && std::cmp_greater(groups, most_unnumbered_clues)) {
            return fmt::format("{}, in groups #1 to #{}, which share no room.", clues_need(),
                               groups);
        }
        if (voice_ == Voice::Screen && groups > most_groups_listed_on_screen) {
            return fmt::format("{}, and they share no room.", clues_need());
        }
        std::vector<std::string> places;
        // Where each group is one room with one hazard, the rooms need no "one in" before them.
        if (each_group_needs_one() && std::ranges::all_of(link_.clues, has_one_room)) {
            for (std::size_t group = 0; group < groups; ++group) {
                places.push_back(rooms_of_group(group));
            }
            return fmt::format("{}, in {}.", clues_need(), listed(places, "and"));
        }
        for (std::size_t group = 0; group < groups; ++group) {
            places.push_back(count_in_group(group));
        }
        return fmt::format("{}: {}.", clues_need(), listed(places, "and"));
    }

    /// "The howls in B1 and D2 need a monster each", or "... need 3 monsters in all"
    std::string clues_need() const {
        const std::string subject = capitalised(names_of_clues());
        if (each_group_needs_one()) {
            return fmt::format("{} need {} each", subject, further_hazards(1));
        }
        return fmt::format("{} need {} in all", subject, further_hazards(hazards_in_groups()));
    }

    /// "one in C1 or C2", "2 in D1, D2 or D3"
    std::string count_in_group(std::size_t group) const {
        const int count = link_.clues.at(group).holds.least;
        if (count == 1) {
            return fmt::format("one in {}", rooms_of_group(group));
        }
        return fmt::format("{} in {}", count, rooms_of_group(group));
    }

    /// "C1 or C2"
    std::string rooms_of_group(std::size_t group) const {
        return listed(link_.clues.at(group).rooms, "or");
    }

    /// "a monster", or "a monster more" if earlier links have found some.
    std::string further_hazards(int count) const {
        if (link_.found.empty()) {
            return hazards(count);
        }
        return fmt::format("{} more", hazards(count));
    }

    int hazards_in_groups() const {
        int sum = 0;
        for (const Clue& clue : link_.clues) {
            sum += clue.holds.least;
        }
        return sum;
    }

    bool each_group_needs_one() const {
        return std::cmp_equal(hazards_in_groups(), link_.clues.size());
    }

    // Trying the opposite of the claim, and finding that no layout fits.

    std::string cases() const {
        // Only a link that clears a room of a classic cave has this number. In others it is 0.
        const int hazards_it_would_take = link_.number;
        if (hazards_it_would_take > 0) {
            return takes_too_many(hazards_it_would_take);
        }
        return no_layout_fits();
    }

    /// "G8 is not beside the howls in C4 and E6. A monster in G8 would take 3 monsters to explain
    /// these howls, and there are 2."
    std::string takes_too_many(int hazards_it_would_take) const {
        const std::string room = listed(cleared_, "and");
        return fmt::format(
            "{} is not beside {}. A {} in {} would take {} to explain these {}, and there are {}.",
            room, names_of_clues(), words_.hazard, room,
            counted(hazards_it_would_take, words_.hazard), plural(words_.warning),
            known_.rules.hazards);
    }

    /// "Try a pit in C2: then no way to place 4 pits and the Wumpus fits the breezes in B1 and B2."
    std::string no_layout_fits() const {
        if (link_.clues.empty()) {
            return fmt::format("{}: then no way to place {} fits.", try_the_opposite(),
                               everything_hidden());
        }
        return fmt::format("{}: then no way to place {} fits {}.", try_the_opposite(),
                           everything_hidden(), names_of_clues());
    }

    /// "Try a pit in C2" for a room that is clear, "Try leaving C2 without a pit" for a deadly one.
    std::string try_the_opposite() const {
        if (link_.deadly.empty()) {
            return fmt::format("Try a {} in {}", words_.hazard, listed(cleared_, "and"));
        }
        return fmt::format("Try leaving {} without a {}", listed(link_.deadly, "or"),
                           words_.hazard);
    }

    /// "3 monsters", "4 pits and the Wumpus"
    std::string everything_hidden() const {
        std::string all_hazards = counted(known_.rules.hazards, words_.hazard);
        if (known_.wumpus_lives()) {
            return fmt::format("{} and the Wumpus", all_hazards);
        }
        return all_hazards;
    }

    // Phrases that several kinds of link share.

    /// "a monster", "2 monsters"
    std::string hazards(int count) const { return a_few(count, words_.hazard); }

    /// "A1, B2 and C3"
    std::string rooms(const RoomSet& set) const { return rooms_named(set, "and", voice_); }

    /// "the breeze in B2", "column C", "the cave", "the pit found in C3"
    std::string name_of(const Clue& clue) const {
        switch (clue.source) {
        case Source::Warning: return warnings_named(words_.warning, {clue.place}, voice_);
        case Source::Tally: return known_.tallies.at(clue.tally).name;
        case Source::Total: return "the cave";
        case Source::Seen:
        case Source::Arrow: break;
        }
        return fmt::format("the {} found in {}", words_.hazard, lair::name(clue.place));
    }

    /// All the link's clues, with the warnings together and first: "the howls in B1 and B2 and
    /// column C".
    std::string names_of_clues() const {
        RoomSet warnings;
        std::vector<std::string> names;
        for (const Clue& clue : link_.clues) {
            if (clue.source == Source::Warning) {
                warnings.insert(clue.place);
            } else {
                names.push_back(name_of(clue));
            }
        }
        if (!warnings.empty()) {
            names.insert(names.begin(), warnings_named(words_.warning, warnings, voice_));
        }
        return listed(names, "and");
    }

    /// Opens the sentence that adds the hazards up: "That is", or "With B2, that is" if earlier
    /// links have found some.
    std::string sum_opening() const {
        if (link_.found.empty()) {
            return "That is";
        }
        return fmt::format("With {}, that is", rooms(link_.found));
    }

    /// "C2 is safe". A link says nothing of the Wumpus, so while the Wumpus lives this is only "C2
    /// holds no pit".
    std::string rooms_are_clear() const {
        const bool one_room = cleared_.size() == 1;
        if (known_.wumpus_lives()) {
            if (one_room) {
                return fmt::format("{} holds no {}", rooms(cleared_), words_.hazard);
            }
            return fmt::format("{} hold no {}", rooms(cleared_), words_.hazard);
        }
        if (one_room) {
            return fmt::format("{} is safe", rooms(cleared_));
        }
        return fmt::format("{} are safe", rooms(cleared_));
    }

    /// "A1 holds a pit", "A1 and A2 hold 2 pits"
    std::string rooms_are_deadly() const {
        const int count = link_.deadly.size();
        if (count == 1) {
            return fmt::format("{} holds {}", rooms(link_.deadly), hazards(count));
        }
        return fmt::format("{} hold {}", rooms(link_.deadly), hazards(count));
    }

    /// All that the link shows: "C2 is safe, and A1 holds a monster".
    std::string rooms_are_settled() const {
        if (link_.deadly.empty()) {
            return rooms_are_clear();
        }
        if (cleared_.empty()) {
            return rooms_are_deadly();
        }
        return fmt::format("{}, and {}", rooms_are_clear(), rooms_are_deadly());
    }

    const Knowledge& known_;
    const GameWords& words_;
    const Link& link_;
    RoomSet cleared_;
    Voice voice_;
};

} // namespace

Remark explain_link(const Knowledge& known, const Link& link, Voice voice) {
    return LinkWriter(known, link, link.clear, voice).remark();
}

Remark explain_link_for(Room room, const Knowledge& known, const Link& link, Voice voice) {
    return LinkWriter(known, link, link.clear & RoomSet{room}, voice).remark();
}

} // namespace lair::text
