// Works out the short steps, so that each room gets a light chain of reasons.
//
// A room can often be settled in several ways, and the first that comes to hand may rest on a long
// chain. So each round lists every step that is possible, and takes only the one that is lightest
// together with all that it builds on. That is how Dijkstra's algorithm finds short paths.
#include "reason/short_steps.hpp"

#include "lair/reason/routine.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace lair {
namespace {

/// The clues that the steps work from: the needs, and the total of the hazards.
///
/// A classic cave gets none, which leaves it only the step for the one Wumpus. Its warnings say
/// only "some", so a chain could clear a room only by way of the total: a link for each hazard, and
/// then one to say that all are found. A single link by counting says that in one sentence.
/// No seed depends on this, since every cave that is chosen by its proofs has rock or a twist.
std::vector<Clue> clues_for_steps(const Rules& rules, const Evidence& evidence) {
    if (has_only_classic_clues(rules)) {
        return {};
    }
    std::vector<Clue> clues = evidence.needs;
    clues.push_back({.rooms = evidence.dangers.suspects,
                     .holds = {evidence.hazards, evidence.hazards},
                     .source = Source::Total});
    return clues;
}

bool shows_more(const HubStep<RoomSet>& step, const HubStep<RoomSet>& than) {
    return (step.clear | step.deadly).size() > (than.clear | than.deadly).size();
}

} // namespace

int weight_of(const Link& link) {
    constexpr int one_clue = 1;
    constexpr int clues_together = 3;
    constexpr int last_resort = 1000;
    switch (link.reason) {
    case Reason::Silence:
    case Reason::OneWumpus: return 0;
    case Reason::OnlyPlace:
    case Reason::AllFound: return one_clue;
    case Reason::Overlap: return clues_together;
    case Reason::Hub:
    case Reason::Counting: return clues_together + static_cast<int>(link.clues.size());
    case Reason::Cases: break;
    }
    return last_resort;
}

Clue without_found(Clue clue, const RoomSet& found) {
    const int count = (clue.rooms & found).size();
    clue.holds = {clue.holds.least - count, clue.holds.most - count};
    clue.rooms -= found;
    return clue;
}

RoomSet hazards_needing_no_link(const Knowledge& known) {
    if (known.assist >= Assist::Routine) {
        return shown_hazards(known);
    }
    return {};
}

RoomSet clear_needing_no_link(const Knowledge& known) {
    if (known.assist == Assist::Pairs) {
        return known.rules.rooms() - assisted(known).suspects;
    }
    if (known.assist == Assist::Routine) {
        return {}; // P1
    }
    return {};
}

ShortSteps::ShortSteps(const Knowledge& known, const Evidence& evidence)
    : assist_(known.assist), dangers_(evidence.dangers),
      clues_(clues_for_steps(known.rules, evidence)), granted_(hazards_needing_no_link(known)),
      deadly_(granted_) {
    take_short_steps();
}

void ShortSteps::take_short_steps() {
    while (true) {
        // A clue whose rooms are all settled has nothing more to give.
        std::erase_if(clues_, [&](const Clue& clue) { return clue.rooms.within(settled()); });
        find_lightest_step();
        if (!lightest_) {
            return;
        }
        take(std::move(lightest_->link), lightest_->behind);
    }
}

// All the steps are found before any is taken, so that none of them builds on another. A room is
// credited to the first step that settles it. So the steps with fewer clues go first, and of those
// the ones that show the most, which leaves a proof the least need of a second.
bool ShortSteps::take_hub_steps() {
    std::vector<Clue> needs;
    for (const Clue& clue : clues_) {
        Clue rest = without_found(clue, deadly_);
        rest.rooms -= clear_;
        needs.push_back(rest);
    }

    const RoomSet settled_before = settled();
    for (const std::size_t others : {2U, 3U}) {
        std::vector<HubStep<RoomSet>> steps = hub_steps(needs, others);
        std::ranges::stable_sort(steps, shows_more);
        for (const HubStep<RoomSet>& step : steps) {
            if (!(step.clear | step.deadly).within(settled())) {
                take_hub_step(step, needs);
            }
        }
    }
    take_short_steps();
    return settled() != settled_before;
}

/// Makes a link of the step. The `needs` are the clues_, cut down to the rooms that were unsettled,
/// and the link builds on whatever settled the rooms that were cut.
void ShortSteps::take_hub_step(const HubStep<RoomSet>& step, const std::vector<Clue>& needs) {
    std::vector<std::size_t> cited = step.others;
    cited.push_back(step.hub);

    Link link{
        .reason = Reason::Hub, .clear = step.clear, .deadly = step.deadly, .forced = step.forced};
    RoomSet builds_on;
    for (const std::size_t index : cited) {
        link.clues.push_back(needs[index]);
        builds_on |= clues_[index].rooms - needs[index].rooms;
    }
    link.found = (builds_on & deadly_) - granted_;
    take(std::move(link), chain_behind(builds_on));
}

std::vector<Link> ShortSteps::chain_for(const RoomSet& rooms) const {
    const Chain wanted = chain_behind(rooms);
    std::vector<Link> chain;
    for (std::size_t index = 0; index < links_.size(); ++index) {
        if (wanted[index]) {
            chain.push_back(links_[index]);
        }
    }
    return chain;
}

/// All the links that it took to settle these rooms.
ShortSteps::Chain ShortSteps::chain_behind(const RoomSet& rooms) const {
    Chain chain;
    for (const Room room : rooms - granted_) {
        chain |= chains_.at(settled_by_[room]);
    }
    return chain;
}

/// Tries every step, and leaves the lightest in lightest_, or nothing if no step is possible. Of
/// equally light steps the first is kept, so released seeds depend on the order here.
void ShortSteps::find_lightest_step() {
    lightest_.reset();
    try_one_wumpus();
    std::vector<Clue> still_needed;
    for (const Clue& clue : clues_) {
        try_only_place(clue);
        try_all_found(clue);
        still_needed.push_back(without_found(clue, granted_));
    }
    for (const Clue& first : still_needed) {
        for (const Clue& second : still_needed) {
            // A clue is also paired with itself, but try_overlap() finds no room to settle then.
            if (first.rooms.meets(second.rooms)) {
                try_overlap(first, second);
            }
        }
    }
}

/// If pits fill all but one of the Wumpus's rooms, it is in the one left, so no pit is there.
void ShortSteps::try_one_wumpus() {
    const RoomSet rooms_left = dangers_.wumpus_rooms - deadly_;
    const RoomSet not_yet_clear = dangers_.suspects - clear_;
    if (rooms_left.size() == 1 && rooms_left.within(not_yet_clear)) {
        const RoomSet pits = dangers_.wumpus_rooms & deadly_;
        consider({.reason = Reason::OneWumpus, .found = pits, .clear = rooms_left}, pits);
    }
}

/// If a clue needs as many hazards as it has rooms that are not clear, those rooms are all deadly.
void ShortSteps::try_only_place(const Clue& clue) {
    Clue rest = clue;
    rest.rooms -= clear_;
    if (rest.rooms.size() == clue.holds.least) {
        const RoomSet cleared = clue.rooms & clear_;
        consider({.reason = Reason::OnlyPlace, .clues = {rest}, .deadly = rest.rooms}, cleared);
    }
}

/// If as many hazards are found as a clue allows, its other rooms are clear.
void ShortSteps::try_all_found(const Clue& clue) {
    const RoomSet found = clue.rooms & deadly_;
    if (found.size() == clue.holds.most) {
        const RoomSet others = clue.rooms - found;
        consider({.reason = Reason::AllFound, .clues = {clue}, .found = found, .clear = others},
                 found);
    }
}

/// The first clue may force hazards into the rooms that it shares with the second. If those are all
/// that the second can hold, the second's other rooms are clear. For example:
///
///     first:   two in  A B C
///     second:  one in    B C D
///
/// Room A can take only one of the first's two, so one is in B or C. That is the second's one, so D
/// is clear. And since B and C cannot take both, A is deadly.
///
/// This is the hub step with one other clue. It is not left to hub_steps(), which would leave out
/// every settled room, and so make the link build on more than it needs. That would change which
/// proof is the lightest, and with it the caves of released seeds.
void ShortSteps::try_overlap(const Clue& first, const Clue& second) {
    const RoomSet only_first = first.rooms - second.rooms;
    const RoomSet only_second = second.rooms - first.rooms;

    // 1. Give up if the step could settle no new room. It shows rooms deadly (A in the example)
    //    only if Lair does the routine for this player, since the routine can carry on from them.
    RoomSet newly_deadly;
    if (assist_ >= Assist::Routine) {
        newly_deadly = only_first - settled();
    }
    if ((only_second | newly_deadly).within(settled())) {
        return;
    }

    // 2. Count the hazards that the first clue forces into the shared rooms: those that it still
    //    needs if each of its own rooms that is not clear holds one.
    const int forced = first.holds.least - (only_first - clear_).size();

    // 3. Those, and the hazards that are found in the second's own rooms, must fill the second.
    const RoomSet found = only_second & deadly_;
    if (forced <= 0 || forced + found.size() != second.holds.most) {
        return;
    }

    const RoomSet cleared = only_first & clear_;
    Clue rest_of_first = first;
    rest_of_first.rooms -= cleared;
    consider({.reason = Reason::Overlap,
              .clues = {rest_of_first, second},
              .found = found,
              .clear = only_second - found,
              .deadly = newly_deadly,
              .number = forced},
             found | cleared);
}

/// Keeps a possible step if it is the lightest so far. It relies on the settled rooms `builds_on`.
void ShortSteps::consider(Link link, const RoomSet& builds_on) {
    const Chain behind = chain_behind(builds_on);
    int weight = weight_of(link);
    for (std::size_t index = 0; index < links_.size(); ++index) {
        if (behind[index]) {
            weight += weight_of(links_[index]);
        }
    }
    if (!lightest_ || weight < lightest_->weight) {
        lightest_ = Candidate{.link = std::move(link), .behind = behind, .weight = weight};
    }
}

/// Adds the step to the links, and notes which rooms it is the first to settle.
void ShortSteps::take(Link link, Chain behind) {
    const std::size_t index = links_.size();
    const RoomSet newly_settled = (link.clear | link.deadly) - settled();
    for (const Room room : newly_settled) {
        settled_by_[room] = static_cast<std::uint8_t>(index);
    }
    clear_ |= link.clear;
    deadly_ |= link.deadly;

    Chain chain = behind;
    chain.set(index);
    chains_.push_back(chain);
    links_.push_back(std::move(link));
}

} // namespace lair
