#include "lair/reason/routine.hpp"
#include "reason/steps.hpp"

#include <utility>

namespace lair {

int weight_of(const Link& link) {
    switch (link.reason) {
    case Reason::Silence:
    case Reason::OneWumpus: return 0;
    case Reason::OnlyPlace:
    case Reason::AllFound: return 1;
    case Reason::Overlap: return 3;
    case Reason::Counting: return 3 + static_cast<int>(link.clues.size());
    case Reason::Cases: break;
    }
    return 1000;
}

Clue without(const RoomSet& found, Clue clue) {
    const int count = (clue.rooms & found).size();
    clue.holds = {clue.holds.least - count, clue.holds.most - count};
    clue.rooms -= found;
    return clue;
}

ShortSteps::ShortSteps(const Knowledge& known, const Evidence& evidence)
    : given_(known.assist), shown_(given_ == Assist::Routine ? shown_hazards(known) : RoomSet{}),
      deadly_(shown_) {
    std::vector<Clue> clues;
    if (known.rules.twisted()) {
        clues = evidence.needs;
        clues.push_back(
            {evidence.dangers.suspects, {evidence.hazards, evidence.hazards}, Source::Total});
    }
    while (true) {
        // A clue whose rooms are all settled has nothing more to give.
        std::erase_if(clues, [&](const Clue& clue) { return clue.rooms.within(clear_ | deadly_); });
        try_wumpus_room(evidence.dangers);
        for (const Clue& clue : clues) {
            try_alone(clue);
        }
        for (const Clue& first : clues) {
            for (const Clue& second : clues) {
                if (first.rooms.meets(second.rooms)) {
                    try_overlap(without(shown_, first), without(shown_, second));
                }
            }
        }
        if (!lightest_) {
            return;
        }
        take(*std::exchange(lightest_, std::nullopt));
    }
}

std::vector<Link> ShortSteps::chain_for(const RoomSet& rooms) const {
    const Chain wanted = chain_behind(rooms);
    std::vector<Link> chain;
    for (std::size_t i = 0; i < links_.size(); ++i) {
        if (wanted[i]) {
            chain.push_back(links_[i]);
        }
    }
    return chain;
}

ShortSteps::Chain ShortSteps::chain_behind(const RoomSet& rooms) const {
    Chain chain;
    for (const Room room : rooms - shown_) {
        chain |= chains_.at(settled_by_[room]);
    }
    return chain;
}

void ShortSteps::consider(Link link, const RoomSet& builds_on) {
    const Chain behind = chain_behind(builds_on);
    int weight = weight_of(link);
    for (std::size_t i = 0; i < links_.size(); ++i) {
        weight += behind[i] ? weight_of(links_[i]) : 0;
    }
    if (!lightest_ || weight < lightest_->weight) {
        lightest_ = {std::move(link), behind, weight};
    }
}

void ShortSteps::try_wumpus_room(const Dangers& dangers) {
    const RoomSet wumpus_rooms = dangers.wumpus_rooms - deadly_;
    if (wumpus_rooms.size() == 1 && wumpus_rooms.within(dangers.suspects - clear_)) {
        const RoomSet pits = dangers.wumpus_rooms & deadly_;
        consider({.reason = Reason::OneWumpus, .found = pits, .clear = wumpus_rooms}, pits);
    }
}

void ShortSteps::try_alone(const Clue& clue) {
    Clue open = clue;
    open.rooms -= clear_;
    if (open.rooms.size() == clue.holds.least) {
        consider({.reason = Reason::OnlyPlace, .clues = {open}, .deadly = open.rooms},
                 clue.rooms & clear_);
    }
    if (const RoomSet found = clue.rooms & deadly_; found.size() == clue.holds.most) {
        consider({Reason::AllFound, {clue}, found, clue.rooms - found}, found);
    }
}

void ShortSteps::try_overlap(const Clue& first, const Clue& second) {
    const RoomSet rest = second.rooms - first.rooms;
    const RoomSet outside = first.rooms - second.rooms;
    const RoomSet filled = given_ == Assist::Routine ? outside - clear_ - deadly_ : RoomSet{};
    if ((rest | filled).within(clear_ | deadly_)) {
        return;
    }
    // Even if all its other open rooms are deadly, the first needs this many in the shared ones.
    const int forced = first.holds.least - (outside - clear_).size();
    const RoomSet found = rest & deadly_;
    if (forced > 0 && forced + found.size() == second.holds.most) {
        Clue open = first;
        open.rooms -= outside & clear_;
        consider({Reason::Overlap, {open, second}, found, rest - found, filled, forced},
                 found | (outside & clear_));
    }
}

void ShortSteps::take(Candidate step) {
    for (const Room room : (step.link.clear | step.link.deadly) - clear_ - deadly_) {
        settled_by_[room] = static_cast<std::uint8_t>(links_.size());
    }
    clear_ |= step.link.clear;
    deadly_ |= step.link.deadly;
    chains_.push_back(step.behind.set(links_.size()));
    links_.push_back(std::move(step.link));
}

} // namespace lair
