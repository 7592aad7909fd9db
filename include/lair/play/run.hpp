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

/// Where a run stands. The diagram above shows what leads from one phase to the next.
enum class Phase { Doors, Cave, Cleared, Over };

// An Expedition scores 1 for each gem and 1 for each cave won, and the two bonuses below. Death
// halves the sum.

/// The bonus for taking every gem of a hoard, which is a set of gems whose last is hard to reach.
inline constexpr int hoard_bonus = 5;
/// The bonus for winning the last cave. Each tool that is left then adds 1 more.
inline constexpr int last_cave_prize = 5;

/// A door as the player sees it.
struct Offer {
    Rules rules;
    Plaque plaque;
};

class Run;
struct Scores;

/// Keeps the record of a run. It is told of every action before the front end can draw it. It must
/// not throw, because a game that cannot be saved goes on.
class Journal {
public:
    virtual ~Journal() = default;

    /// Takes note of an action that the run has just carried out.
    virtual void record(const Action& action, const Run& run) = 0;

    /// Where the record is stored, or nothing if the whole run could not be stored.
    virtual std::optional<std::string> location() const = 0;

    /// The player's scores as they stood before the run was added to them, or null if it has not
    /// been added.
    virtual const Scores* scores_before() const { return nullptr; }
};

/// Leads the player through the caves of a plan, and keeps the score.
class Run {
public:
    explicit Run(Plan plan);

    void report_to(std::unique_ptr<Journal> journal) { journal_ = std::move(journal); }
    /// A run that reports to a journal is saved, and counts in the player's scores.
    bool is_scored() const { return journal_ != nullptr; }
    /// Where the journal has stored this run, if it has.
    std::optional<std::string> location() const;
    /// The scores that the journal has added this run to, as they stood before, or else null.
    const Scores* scores_before() const;

    /// Says why the action cannot be done at this point, or nothing if it can.
    Objection objection_to(const Action& action) const;
    bool allows(const Action& action) const { return !objection_to(action); }

    /// Carries the action out, and tells the journal. Throws std::logic_error unless it is allowed.
    Event act(const Action& action);

    /// Ends the run, in any phase. In an Expedition, a player who is at the doors or has won the
    /// cave leaves with the whole score.
    void give_up();

    const Order& order() const { return plan_.order; }
    Mode mode() const { return plan_.order.mode; }
    const RunKind& kind() const { return plan_.order.traits().kind; }
    const RankTraits& rank() const { return traits_of(plan_.order.traits().rank); }
    Origin origin() const { return plan_.origin; }
    int generator() const { return plan_.generator; }

    Phase phase() const;
    bool over() const { return phase() == Phase::Over; }
    /// Whether the run is over, with every cave won and the player alive.
    bool won() const;
    /// Whether the player ended an Expedition by leaving at the doors.
    bool climbed_out() const { return climbed_out_; }

    /// The caves that were entered, in order. References to them stay valid as the run goes on.
    /// An Expedition has none until its first door is opened.
    const std::deque<Attempt>& attempts() const { return attempts_; }

    // These three are about the latest cave, so attempts() must not be empty.
    const Attempt& attempt() const { return attempts_.back(); }
    const Game& game() const { return attempt().game(); }
    const Knowledge& known() const { return game().known(); }

    /// What the doors in front of the player offer. It is empty in any phase but Doors.
    std::vector<Offer> doors() const;

    /// The depth, counted from 1, of the cave that the player is in, or of the doors that the
    /// player stands at or climbed out from.
    int depth() const;
    int caves_won() const;
    int steps_in_caves_won() const;
    int gems() const;
    /// The number of hoards of which the player took every gem.
    int hoards() const;
    /// The tools that the player holds. A cave's gift is among them once the cave is won and left.
    Pack pack() const;
    /// The points for winning an Expedition's last cave. They are 0 until it is won.
    int prize() const;
    /// An Expedition's gems, caves and bonuses added up, which is its score unless it ends in
    /// death.
    int points_earned() const;
    /// The score so far. In an Expedition it is what climbing out would give, or half of that
    /// after a death.
    int score() const;
    /// The score of a player who takes the best doors and every gem, and uses no tool. A Novice's
    /// Expedition has none, because some of its gems take luck. Nor has a run that is no
    /// Expedition.
    std::optional<int> best_possible_score() const;

    /// Whether the player asked for help in any cave.
    bool helped() const;
    /// Whether the run may set a best score or lengthen a streak. This has nothing to do with an
    /// Expedition's rank().
    bool counts_for_bests() const { return origin() == Origin::Fresh && !helped(); }

    /// The verdict on a run that is over. A won run is judged by all its caves, and any other run
    /// by how it ended.
    Verdict verdict() const;

    /// The plan, with every cave behind every door. The run must be over.
    const Plan& revealed() const;
    /// The plan for playing the same caves again. The run must be over.
    Plan retry() const;

private:
    Objection objection_at_doors(const Action& action) const;
    void enter(int door_number);

    Plan plan_;
    std::deque<Attempt> attempts_;
    bool climbed_out_ = false;
    std::unique_ptr<Journal> journal_;
};

} // namespace lair
