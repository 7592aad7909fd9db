// The hub step sets one clue, the hub, against some others whose parts inside the hub do not meet.
//
//          A  B  C
//     2    0  X  ?       A4 has one monster in A5 or B5.
//     3    0  2  ?       B3 has two in C2, C3 and C4, so at least one in C3 or C4.
//     4    1  2  ?       That is both of B4's. So C5 is safe, and C2 holds a monster.
//     5    ?  ?  ?
//
// Here B4 is the hub. Each other clue forces into the hub the hazards that do not fit in its own
// rooms outside. If together they force in all that the hub can hold, then the rest of the hub is
// clear, and their rooms outside are deadly.
//
// The same step works with "empty rooms" in place of "hazards". A clue that allows one pit in three
// rooms has at least two empty rooms. If the others force into the hub all the empty rooms that it
// can have, then the rest of the hub is deadly, and their rooms outside are clear.
//
// With one other clue this step is an overlap. With two or three it unties a deep knot.
#pragma once

#include "lair/core/twists.hpp"

#include <cstddef>
#include <vector>

namespace lair {

/// What the other clues force into the hub.
enum class Forced { Hazards, EmptyRooms };

/// `Rooms` is RoomSet, or a smaller and quicker set with the same operations.
template <typename Rooms>
struct HubStep {
    Forced forced = Forced::Hazards;
    std::size_t hub = 0;               ///< An index in the list of clues.
    std::vector<std::size_t> others{}; ///< Indexes too, in rising order.
    Rooms clear{};                     ///< The rooms that the step shows to hold no hazard.
    Rooms deadly{};                    ///< The rooms that it shows to hold one.
};

/// Finds the hub steps among some clues. A `Need` is a clue that is cut down to the rooms that are
/// not yet settled: it has `rooms`, and the Range that they must still hold as `holds`.
template <typename Need>
class HubSearch {
public:
    using Rooms = decltype(Need::rooms);

    /// The search is for steps with exactly `others` clues besides the hub.
    HubSearch(const std::vector<Need>& needs, std::size_t others)
        : needs_(needs), wanted_others_(others) {}

    /// Every such step that settles at least one room.
    std::vector<HubStep<Rooms>> find_all() {
        neighbours_.reserve(needs_.size());
        for (std::size_t hub = 0; hub < needs_.size(); ++hub) {
            step_.hub = hub;
            list_neighbours();
            if (neighbours_.size() < wanted_others_) {
                continue;
            }
            const Need& need = needs_[hub];
            step_.forced = Forced::Hazards;
            add_others(0, Rooms{}, need.holds.most);
            step_.forced = Forced::EmptyRooms;
            add_others(0, Rooms{}, need.rooms.size() - need.holds.least);
        }
        return std::move(found_);
    }

private:
    /// A clue that shares rooms with the hub, and the least that it has in those rooms.
    struct Neighbour {
        std::size_t index;
        Rooms inside;
        int hazards;
        int empty_rooms;
    };

    /// Lists the clues that force something into the hub. No other clue can take part in a step.
    void list_neighbours() {
        neighbours_.clear();
        const Rooms hub = needs_[step_.hub].rooms;
        for (std::size_t index = 0; index < needs_.size(); ++index) {
            const Need& other = needs_[index];
            const Rooms inside = other.rooms & hub;
            if (inside.empty() || index == step_.hub) {
                continue;
            }
            const int hazards = other.holds.least - (other.rooms - hub).size();
            const int empty_rooms = inside.size() - other.holds.most;
            if (hazards > 0 || empty_rooms > 0) {
                neighbours_.push_back({index, inside, hazards, empty_rooms});
            }
        }
    }

    /// Tries each neighbour from the place `first` on as the step's next other clue. Those chosen
    /// so far cover the rooms `covered`, and leave the hub `space` for that many more.
    void add_others(std::size_t first, const Rooms& covered, int space) {
        if (step_.others.size() == wanted_others_) {
            conclude(covered);
            return;
        }
        for (std::size_t place = first; place < neighbours_.size(); ++place) {
            const Neighbour& other = neighbours_[place];
            const int forced = step_.forced == Forced::Hazards ? other.hazards : other.empty_rooms;
            const bool is_last = step_.others.size() + 1 == wanted_others_;
            const bool fits = is_last ? forced == space : forced < space;
            if (forced > 0 && fits && !other.inside.meets(covered)) {
                step_.others.push_back(other.index);
                add_others(place + 1, covered | needs_[other.index].rooms, space - forced);
                step_.others.pop_back();
            }
        }
    }

    /// The other clues, which cover `covered`, have filled the hub. Notes what follows from that.
    void conclude(const Rooms& covered) {
        const Rooms& hub = needs_[step_.hub].rooms;
        const Rooms rest_of_hub = hub - covered;
        const Rooms outside_hub = covered - hub;
        if (rest_of_hub.empty() && outside_hub.empty()) {
            return;
        }
        const bool forces_hazards = step_.forced == Forced::Hazards;
        step_.clear = forces_hazards ? rest_of_hub : outside_hub;
        step_.deadly = forces_hazards ? outside_hub : rest_of_hub;
        found_.push_back(step_);
    }

    const std::vector<Need>& needs_;
    std::size_t wanted_others_;
    HubStep<Rooms> step_; ///< The step that is being put together.
    std::vector<Neighbour> neighbours_;
    std::vector<HubStep<Rooms>> found_;
};

/// Every hub step among the `needs` that has exactly `others` clues besides the hub.
template <typename Need>
auto hub_steps(const std::vector<Need>& needs, std::size_t others) {
    return HubSearch<Need>(needs, others).find_all();
}

} // namespace lair
