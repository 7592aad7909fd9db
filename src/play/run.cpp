#include "lair/play/run.hpp"

#include "lair/play/missed_points.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace lair {
namespace {

/// Whether the action is one of the two that a player has in front of the doors.
bool is_for_doors(const Action& action) {
    return std::holds_alternative<OpenDoor>(action) || std::holds_alternative<ClimbOut>(action);
}

/// The number of a door that is the only one at its depth.
constexpr int only_door = 1;

} // namespace

Run::Run(Plan plan) : plan_(std::move(plan)) {
    if (!kind().has_doors()) {
        enter(only_door);
    }
}

std::optional<std::string> Run::location() const {
    if (!journal_) {
        return std::nullopt;
    }
    return journal_->location();
}

const Scores* Run::scores_before() const {
    if (!journal_) {
        return nullptr;
    }
    return journal_->scores_before();
}

Phase Run::phase() const {
    if (climbed_out_) {
        return Phase::Over;
    }
    if (attempts_.empty()) {
        return Phase::Doors;
    }
    if (!game().ending()) {
        return Phase::Cave;
    }
    if (game().lost() || attempts_.size() == plan_.depths.size()) {
        return Phase::Over;
    }
    return kind().has_doors() ? Phase::Doors : Phase::Cleared;
}

Objection Run::objection_to(const Action& action) const {
    const bool descends = std::holds_alternative<Descend>(action);
    if (is_for_doors(action) && !kind().has_doors()) {
        return "only an Expedition has doors";
    }
    if (descends && !kind().is_deep()) {
        return "this game has only one cave";
    }
    switch (phase()) {
    case Phase::Doors: return objection_at_doors(action);
    case Phase::Cave: return game().objection_to(action);
    case Phase::Cleared:
        if (descends) {
            return std::nullopt;
        }
        return "this cave is already over";
    case Phase::Over: break;
    }
    return "the game is already over";
}

Objection Run::objection_at_doors(const Action& action) const {
    if (!is_for_doors(action)) {
        return "a door must be opened first";
    }
    const auto* door = std::get_if<OpenDoor>(&action);
    if (door != nullptr && (door->number < 1 || door->number > kind().doors)) {
        return "there are only doors 1 and 2";
    }
    return std::nullopt;
}

Event Run::act(const Action& action) {
    if (const Objection objection = objection_to(action)) {
        throw std::logic_error(std::string(*objection));
    }
    if (std::holds_alternative<Helped>(action) && attempt().helped()) {
        return Done{}; // The record needs to say only once that the player had help in a cave.
    }

    Event event = Done{};
    if (phase() == Phase::Cave) {
        event = attempts_.back().act(action);
    } else if (phase() == Phase::Cleared) {
        enter(only_door); // The action is Descend, since no other is allowed.
    } else if (const auto* door = std::get_if<OpenDoor>(&action)) {
        enter(door->number);
    } else {
        climbed_out_ = true; // The action is ClimbOut, the only other one at the doors.
    }

    if (journal_) {
        journal_->record(action, *this);
    }
    return event;
}

void Run::give_up() {
    // A cave that is already won is left as a win, which may itself end the run.
    if (allows(Descend{})) {
        act(Descend{});
    }
    if (phase() == Phase::Doors) {
        act(ClimbOut{});
    } else if (!over()) {
        act(GiveUp{});
    }
}

/// Begins the cave behind a door of the next depth. Doors are numbered from 1.
void Run::enter(int door_number) {
    const Depth& next_depth = plan_.depths.at(attempts_.size());
    const Door& door = next_depth.at(static_cast<std::size_t>(door_number - 1));
    attempts_.emplace_back(door, door_number, kind().exit, pack(), rank().assist);
}

std::vector<Offer> Run::doors() const {
    std::vector<Offer> offers;
    if (phase() == Phase::Doors) {
        for (const Door& door : plan_.depths.at(attempts_.size())) {
            offers.push_back({.rules = door.cave.rules(), .plaque = door.plaque});
        }
    }
    return offers;
}

bool Run::won() const {
    return over() && !climbed_out_ && !game().lost();
}

int Run::depth() const {
    const int caves_entered = static_cast<int>(attempts_.size());
    const bool is_at_next_doors = climbed_out_ || phase() == Phase::Doors;
    return is_at_next_doors ? caves_entered + 1 : caves_entered;
}

int Run::caves_won() const {
    const auto is_won = [](const Attempt& each) { return each.game().won(); };
    return static_cast<int>(std::ranges::count_if(attempts_, is_won));
}

int Run::steps_in_caves_won() const {
    int steps = 0;
    for (const Attempt& each : attempts_) {
        if (each.game().won()) {
            steps += each.game().steps();
        }
    }
    return steps;
}

int Run::gems() const {
    int total = 0;
    for (const Attempt& each : attempts_) {
        total += each.gems();
    }
    return total;
}

int Run::hoards() const {
    return static_cast<int>(std::ranges::count_if(attempts_, &Attempt::took_hoard));
}

Pack Run::pack() const {
    if (attempts_.empty()) {
        return order().traits().first_pack;
    }
    const bool left_as_winner = game().ending() && !game().lost();
    if (left_as_winner) {
        return game().pack() + attempt().plaque().gift;
    }
    return game().pack();
}

int Run::prize() const {
    // Only an Expedition's caves have a stair. A Descent has as many caves, but no prize.
    if (caves_won() < run_depths || !game().has_stair()) {
        return 0;
    }
    int tools = game().pack().size();
    if (!game().lost()) {
        // The last gift counts even before the player takes the stair and is handed it, so that
        // the score on the screen is the score that leaving gives.
        tools += attempt().plaque().gift.size();
    }
    return last_cave_prize + tools;
}

int Run::points_earned() const {
    return gems() + caves_won() + hoard_bonus * hoards() + prize();
}

int Run::score() const {
    if (kind().has_doors()) {
        const bool died = !attempts_.empty() && game().lost();
        return died ? points_earned() / 2 : points_earned();
    }
    int sum = 0;
    for (const Attempt& each : attempts_) {
        sum += each.game().score();
    }
    return sum;
}

std::optional<int> Run::best_possible_score() const {
    // A run that is no Expedition has the rank Novice too.
    if (rank().rank == Rank::Novice) {
        return std::nullopt;
    }
    int total = last_cave_prize + order().traits().first_pack.size();
    for (const Depth& doors_of_depth : plan_.depths) {
        total += most_points_at(doors_of_depth);
    }
    return total;
}

bool Run::helped() const {
    return std::ranges::any_of(attempts_, &Attempt::helped);
}

Verdict Run::verdict() const {
    if (climbed_out_) {
        return Verdict::GaveUp;
    }
    if (!won()) {
        return attempt().verdict();
    }
    // The verdicts are declared from the best to the worst, and a run gets that of its worst cave.
    Verdict worst = Verdict::WonByReasoning;
    for (const Attempt& each : attempts_) {
        worst = std::max(worst, each.verdict());
    }
    return worst;
}

const Plan& Run::revealed() const {
    if (!over()) {
        throw std::logic_error("the caves stay hidden until the run is over");
    }
    return plan_;
}

Plan Run::retry() const {
    Plan again = revealed();
    again.origin = Origin::Retry;
    return again;
}

} // namespace lair
