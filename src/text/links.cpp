#include "text/proofs.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lair::text {
namespace {

constexpr int longest_list = 6;

class LinkWriter {
public:
    LinkWriter(const Knowledge& known, const Link& link, std::optional<Room> room, Voice voice)
        : known_(known), words_(words_of(known.rules.game)), link_(link), voice_(voice),
          clear_(room ? link.clear & RoomSet{*room} : link.clear) {}

    Remark write() const {
        Remark remark{sentence(), {.danger = link_.deadly | link_.found}};
        remark.lit.deadly = link_.reason == Reason::OneWumpus ? link_.clear : remark.lit.danger;
        // A room with no pit may yet hold the Wumpus, so it is not lit as safe.
        (known_.wumpus_lives() ? remark.lit.chosen : remark.lit.safe) = clear_;
        for (const Clue& clue : link_.clues) {
            light(clue, remark.lit);
        }
        return remark;
    }

private:
    std::string sentence() const {
        switch (link_.reason) {
        case Reason::Silence: return silence(link_.clues.front());
        case Reason::OneWumpus:
            return fmt::format("The Wumpus can only be in {}, so no pit is there.",
                               listed(link_.clear, "and"));
        case Reason::OnlyPlace: return only_place(link_.clues.front());
        case Reason::AllFound: return all_found(link_.clues.front());
        case Reason::Overlap: return overlap(link_.clues.front(), link_.clues.back());
        case Reason::Counting: return counting();
        case Reason::Cases: break;
        }
        return link_.number > 0 ? too_many() : no_layout();
    }

    void light(const Clue& clue, Spotlight& lit) const {
        const auto warning =
            clue.source == Source::Warning ? std::optional(clue.place) : std::nullopt;
        if (warning) {
            lit.evidence.insert(*warning);
        }
        if (link_.reason == Reason::Counting) {
            lit.groups.push_back({warning, clue.rooms});
            lit.danger |= clue.rooms;
            lit.deadly |= clue.rooms.size() == clue.holds.least ? clue.rooms : RoomSet{};
        } else if (link_.reason == Reason::Cases && link_.deadly.empty()) {
            lit.danger |= clue.rooms - clear_;
        } else if (link_.reason == Reason::Overlap) {
            const RoomSet shared = link_.clues.front().rooms & link_.clues.back().rooms;
            lit.danger |= shared;
            lit.deadly |= shared.size() == link_.number ? shared : RoomSet{};
        }
    }

    std::string hazards(int count) const { return a_few(count, words_.hazard); }

    /// "the breeze in B2", "column C", "the cave"
    std::string subject(const Clue& clue) const {
        switch (clue.source) {
        case Source::Warning: return warnings_named(words_.warning, {clue.place}, voice_);
        case Source::Tally: return known_.tallies.at(clue.tally).name;
        case Source::Total: return "the cave";
        default: return fmt::format("the {} found in {}", words_.hazard, lair::name(clue.place));
        }
    }

    /// "the howls in B1 and B2 and column C"
    std::string subjects() const {
        RoomSet warnings;
        std::vector<std::string> parts;
        for (const Clue& clue : link_.clues) {
            if (clue.source == Source::Warning) {
                warnings.insert(clue.place);
            } else {
                parts.push_back(subject(clue));
            }
        }
        if (!warnings.empty()) {
            parts.insert(parts.begin(), warnings_named(words_.warning, warnings, voice_));
        }
        return listed(parts, "and");
    }

    /// "so C2 is safe", "so C2 and C3 hold no pit"
    std::string so_clear() const {
        const bool one = clear_.size() == 1;
        const std::string rooms = rooms_named(clear_, "and", voice_);
        if (known_.wumpus_lives()) {
            return fmt::format("so {} {} no {}", rooms, one ? "holds" : "hold", words_.hazard);
        }
        return fmt::format("so {} {} safe", rooms, one ? "is" : "are");
    }

    std::string silence(const Clue& clue) const {
        return fmt::format("{} has no {}, {}.", lair::name(clue.place), words_.warning, so_clear());
    }

    std::string only_place(const Clue& clue) const {
        if (clue.source == Source::Seen) {
            return fmt::format("You have found {} in {}.", hazards(1), lair::name(clue.place));
        }
        return fmt::format("{} needs {}, and only {} {} left.", capitalised(subject(clue)),
                           hazards(clue.holds.least), rooms_named(clue.rooms, "and", voice_),
                           clue.rooms.size() == 1 ? "is" : "are");
    }

    std::string all_found(const Clue& clue) const {
        if (link_.found.empty()) {
            return fmt::format("{} has no {}, {}.",
                               clue.source == Source::Tally ? capitalised(subject(clue))
                                                            : "This cave",
                               plural(words_.hazard), so_clear());
        }
        return fmt::format("{} has {} in {}, {}.", capitalised(subject(clue)),
                           link_.found.size() == 1 ? fmt::format("its one {}", words_.hazard)
                                                   : "all its " + plural(words_.hazard),
                           rooms_named(link_.found, "and", voice_), so_clear());
    }

    std::string overlap(const Clue& first, const Clue& second) const {
        const RoomSet shared = first.rooms & second.rooms;
        const RoomSet outside = first.rooms - shared;
        const std::string place = rooms_named(shared, link_.number == 1 ? "or" : "and", voice_);
        // Given the routine, an overlap leaves out the hazards that the map shows.
        const bool routine = known_.assist == Assist::Routine;
        const std::string_view needs = routine ? "still needs" : "needs";
        std::string text =
            fmt::format("{} {} {}", capitalised(subject(first)), needs, hazards(first.holds.least));
        if (!outside.empty()) {
            text += fmt::format(". {} can take only {}, so {} {}",
                                capitalised(rooms_named(outside, "and", voice_)), outside.size(),
                                link_.number, link_.number == 1 ? "is" : "are");
        }
        return fmt::format("{} {} {}. {} all that {} {}, {}.", text,
                           link_.number == 1 ? "in" : "among", place, that_is(), subject(second),
                           routine ? needs : "has", so_settled());
    }

    /// "so C2 is safe, and A1 holds a pit"
    std::string so_settled() const {
        const int count = link_.deadly.size();
        if (count == 0) {
            return so_clear();
        }
        return fmt::format("{} {} {} {}", clear_.empty() ? "so" : so_clear() + ", and",
                           rooms_named(link_.deadly, "and", voice_), count == 1 ? "holds" : "hold",
                           hazards(count));
    }

    std::string that_is() const {
        return link_.found.empty()
                   ? "That is"
                   : fmt::format("With {}, that is", rooms_named(link_.found, "and", voice_));
    }

    std::string counting() const {
        const int total = known_.rules.hazards;
        if (total == 0) {
            return all_found({});
        }
        constexpr WordList<10> all{"the only one", "both",      "all three", "all four", "all five",
                                   "all six",      "all seven", "all eight", "all nine", "all ten"};
        const auto index = static_cast<std::size_t>(total - 1);
        const std::string every =
            index < all.size() ? std::string(all.at(index)) : fmt::format("all {}", total);
        if (link_.clues.empty()) {
            return fmt::format("{} make {}, {}.",
                               capitalised(rooms_named(link_.found, "and", voice_)), every,
                               so_clear());
        }
        return fmt::format("{} {}. {} {}, {}.", capitalised(subjects()), needs(), that_is(), every,
                           so_clear());
    }

    /// "C1 or C2", and on the screen the number that the map gives to this group.
    std::string places_of(std::size_t group) const {
        const std::string rooms = listed(link_.clues.at(group).rooms, "or");
        return voice_ == Voice::Screen ? fmt::format("{} #{}", rooms, group + 1) : rooms;
    }

    /// "need a monster each: one in C1 or C2 and one in D3"
    std::string needs() const {
        const std::vector<Clue>& clues = link_.clues;
        int sum = 0;
        for (const Clue& clue : clues) {
            sum += clue.holds.least;
        }
        const char* more = link_.found.empty() ? "" : " more";
        if (clues.size() == 1) {
            return fmt::format("needs {}{}, in {}", hazards(sum), more, places_of(0));
        }
        const bool one_each = std::cmp_equal(sum, clues.size());
        const std::string need = one_each ? fmt::format("need {}{} each", hazards(1), more)
                                          : fmt::format("need {}{} in all", hazards(sum), more);
        if (voice_ == Voice::Screen && clues.size() > 3) {
            return fmt::format("{}, in groups #1 to #{}, which share no room", need, clues.size());
        }
        const bool pinned = one_each && std::ranges::all_of(clues, [](const Clue& clue) {
                                return clue.rooms.size() == 1;
                            });
        std::vector<std::string> places;
        for (const Clue& clue : clues) {
            const std::string count =
                clue.holds.least == 1 ? "one" : std::to_string(clue.holds.least);
            places.push_back((pinned ? "" : count + " in ") + places_of(places.size()));
        }
        return need + (pinned ? ", in " : ": ") + listed(places, "and");
    }

    std::string too_many() const {
        return fmt::format("{0} is not beside {1}. A {2} in {0} would take {3} to explain these "
                           "{4}s, and there are {5}.",
                           listed(clear_, "and"), subjects(), words_.hazard,
                           counted(link_.number, words_.hazard), words_.warning,
                           known_.rules.hazards);
    }

    std::string no_layout() const {
        const std::string attempt =
            link_.deadly.empty()
                ? fmt::format("Try {} in {}", hazards(1), listed(clear_, "and"))
                : fmt::format("Try leaving {} without {}", listed(link_.deadly, "or"), hazards(1));
        return fmt::format("{}: then no way to place {}{} fits{}{}.", attempt,
                           counted(known_.rules.hazards, words_.hazard),
                           known_.wumpus_lives() ? " and the Wumpus" : "",
                           link_.clues.empty() ? "" : " ", subjects());
    }

    const Knowledge& known_;
    const GameWords& words_;
    const Link& link_;
    Voice voice_;
    RoomSet clear_;
};

} // namespace

Remark explain(const Knowledge& known, const Link& link, std::optional<Room> room, Voice voice) {
    return LinkWriter(known, link, room, voice).write();
}

std::string rooms_named(const RoomSet& rooms, std::string_view conjunction, Voice voice) {
    if (voice == Voice::Screen && rooms.size() > longest_list) {
        return fmt::format("the {} lit rooms", rooms.size());
    }
    return listed(rooms, conjunction);
}

std::string warnings_named(std::string_view warning, const RoomSet& rooms, Voice voice) {
    if (voice == Voice::Screen && rooms.size() > longest_list) {
        return fmt::format("the {} lit {}", rooms.size(), plural(warning));
    }
    return fmt::format("the {} in {}", rooms.size() == 1 ? std::string(warning) : plural(warning),
                       listed(rooms, "and"));
}

} // namespace lair::text
