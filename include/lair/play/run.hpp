// A run: one cave, a Descent or an Expedition. This is all that a front end may touch.
//
//            OpenDoor            the goal             Descend
//     Doors ----------> Cave ---------------> Cleared --------> Cave (a Descent)
//       |  ^             | |
//       |  +-------------+ | a loss, or the last cave won
//       |     Descend      v
//       +--------------> Over
//          ClimbOut
//
// An Expedition starts at Doors, and its caves stay in Cave after the goal, until Descend.
#pragma once

#include "lair/play/attempt.hpp"
#include "lair/play/plan.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lair {

enum class Phase { Doors, Cave, Cleared, Over };

// An Expedition scores 1 for each gem and each cave won, and these. Death halves the sum.
inline constexpr int hoard_bonus = 5;
inline constexpr int last_cave_prize = 5; ///< and 1 for each tool that is left

/// A door as the player sees it.
struct Offer {
    Rules rules;
    Plaque plaque;
};

class Run;

/// Hears of every action before the front end can draw it. It must not throw: a game that cannot
/// be saved goes on.
class Journal {
public:
    virtual ~Journal() = default;

    virtual void record(const Action& action, const Run& run) = 0;

    /// Where the whole run is kept, if it is.
    virtual std::optional<std::string> location() const = 0;
};

class Run {
public:
    explicit Run(Plan plan);

    void report_to(std::unique_ptr<Journal> journal) { journal_ = std::move(journal); }
    /// A run that reports to a journal is saved, and counts in the player's scores.
    bool is_scored() const { return journal_ != nullptr; }
    std::optional<std::string> location() const;

    Objection objection_to(const Action& action) const;
    bool allows(const Action& action) const { return !objection_to(action); }

    /// Throws std::logic_error unless the action is allowed.
    Event act(const Action& action);

    /// Ends the run, in any phase. In an Expedition with the way out open, this climbs out.
    void give_up();

    const Order& order() const { return plan_.order; }
    Mode mode() const { return plan_.order.mode; }
    const RunKind& kind() const { return plan_.order.traits().kind; }
    const RankTraits& rank() const { return traits_of(plan_.order.traits().rank); }
    Origin origin() const { return plan_.origin; }
    int generator() const { return plan_.generator; }

    Phase phase() const;
    bool over() const { return phase() == Phase::Over; }
    bool won() const; ///< over, with every cave won and left alive
    bool climbed_out() const { return climbed_out_; }

    /// These never move. There are none until an Expedition's first door is opened, also if the
    /// player climbs out there; the next three need at least one.
    const std::deque<Attempt>& attempts() const { return attempts_; }
    const Attempt& attempt() const { return attempts_.back(); }
    const Game& game() const { return attempt().game(); }
    const Knowledge& known() const { return game().known(); }

    /// At Doors, what they offer.
    std::vector<Offer> doors() const;

    /// From 1: of the cave, or of the doors that the player stands at or climbed out from.
    int depth() const;
    int caves_won() const;
    int steps_in_caves_won() const;
    int gems() const;
    int hoards() const; ///< taken whole
    /// With the gift of a cave that was won and left. Empty outside an Expedition.
    Pack pack() const;
    /// For winning an Expedition's last cave, and 0 until then.
    int prize() const;
    /// As it stands: what climbing out would give, and half of that after a death.
    int score() const;
    /// The best score that the doors allowed, where thought alone reaches it: above the first rank.
    std::optional<int> best_possible_score() const;

    bool helped() const;
    bool ranked() const { return origin() == Origin::Fresh && !helped(); }

    /// On all the caves if the run is won, and otherwise on its end. The run must be over.
    Verdict verdict() const;

    /// The same caves again. The run must be over.
    Plan retry() const;

private:
    void enter(int door_number);

    Plan plan_;
    std::deque<Attempt> attempts_;
    bool climbed_out_ = false;
    std::unique_ptr<Journal> journal_;
};

} // namespace lair
