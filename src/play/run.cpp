#include "lair/play/run.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

namespace lair {
namespace {

template <typename Count>
int sum_over(const std::deque<Attempt>& attempts, Count count) {
    int total = 0;
    for (const Attempt& attempt : attempts) {
        total += static_cast<int>(std::invoke(count, attempt));
    }
    return total;
}

} // namespace

Run::Run(Plan plan) : plan_(std::move(plan)) {
    if (!kind().has_doors()) {
        enter(1);
    }
}

std::optional<std::string> Run::location() const {
    return journal_ ? journal_->location() : std::nullopt;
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
    const auto* door = std::get_if<OpenDoor>(&action);
    const bool at_doors = door != nullptr || std::holds_alternative<ClimbOut>(action);
    const bool descends = std::holds_alternative<Descend>(action);
    if (at_doors && !kind().has_doors()) {
        return "only an Expedition has doors";
    }
    if (descends && !kind().is_deep()) {
        return "this game has only one cave";
    }
    switch (phase()) {
    case Phase::Cave: return game().objection_to(action);
    case Phase::Cleared: return descends ? Objection() : "this cave is already over";
    case Phase::Doors:
        if (door != nullptr && (door->number < 1 || door->number > kind().doors)) {
            return "there are only doors 1 and 2";
        }
        return at_doors ? Objection() : "a door must be opened first";
    case Phase::Over: break;
    }
    return "the game is already over";
}

Event Run::act(const Action& action) {
    if (const Objection objection = objection_to(action)) {
        throw std::logic_error(std::string(*objection));
    }
    if (std::holds_alternative<Helped>(action) && attempt().helped()) {
        return Done{}; // once a cave is enough for the record
    }
    Event event;
    if (phase() == Phase::Cave) {
        event = attempts_.back().act(action);
    } else if (std::holds_alternative<ClimbOut>(action)) {
        climbed_out_ = true;
    } else {
        const auto* door = std::get_if<OpenDoor>(&action);
        enter(door != nullptr ? door->number : 1);
    }
    if (journal_) {
        journal_->record(action, *this);
    }
    return event;
}

void Run::give_up() {
    if (allows(Descend{})) {
        act(Descend{});
    }
    if (!over()) {
        act(phase() == Phase::Doors ? Action{ClimbOut{}} : Action{GiveUp{}});
    }
}

void Run::enter(int door_number) {
    const Door& door =
        plan_.depths.at(attempts_.size()).at(static_cast<std::size_t>(door_number - 1));
    attempts_.emplace_back(door, door_number, kind().exit, pack(), rank().assist);
}

std::vector<Offer> Run::doors() const {
    std::vector<Offer> offers;
    if (phase() == Phase::Doors) {
        for (const Door& door : plan_.depths.at(attempts_.size())) {
            offers.push_back({door.cave.rules(), door.plaque});
        }
    }
    return offers;
}

bool Run::won() const {
    return over() && !climbed_out_ && !game().lost();
}

int Run::depth() const {
    return static_cast<int>(attempts_.size()) + (climbed_out_ || phase() == Phase::Doors ? 1 : 0);
}

int Run::caves_won() const {
    return sum_over(attempts_, [](const Attempt& each) { return each.game().won() ? 1 : 0; });
}

int Run::steps_in_caves_won() const {
    return sum_over(
        attempts_, [](const Attempt& each) { return each.game().won() ? each.game().steps() : 0; });
}

int Run::gems() const {
    return sum_over(attempts_, &Attempt::gems);
}

int Run::hoards() const {
    return sum_over(attempts_, &Attempt::took_hoard);
}

Pack Run::pack() const {
    if (attempts_.empty()) {
        return order().traits().first_pack;
    }
    const bool left_as_winner = game().ending() && !game().lost();
    return game().pack() + (left_as_winner ? attempt().plaque().gift : Pack{});
}

int Run::prize() const {
    if (caves_won() < run_depths || !game().has_stair()) {
        return 0;
    }
    // The last gift counts before it is handed over, so that the prize is paid as promised.
    return last_cave_prize +
           (game().pack() + (game().lost() ? Pack{} : attempt().plaque().gift)).size();
}

int Run::score() const {
    if (!kind().has_doors()) {
        return sum_over(attempts_, [](const Attempt& each) { return each.game().score(); });
    }
    const int sum = gems() + caves_won() + hoard_bonus * hoards() + prize();
    return !attempts_.empty() && game().lost() ? sum / 2 : sum;
}

std::optional<int> Run::best_possible_score() const {
    if (rank().rank == Rank::Novice) {
        return std::nullopt;
    }
    int most = last_cave_prize + order().traits().first_pack.size();
    for (const Depth& doors : plan_.depths) {
        int best = 0;
        for (const auto& [cave, plaque] : doors) {
            best = std::max(best, cave.rules().gems.size() + plaque.gift.size() +
                                      (plaque.hoard ? hoard_bonus : 0));
        }
        most += 1 + best;
    }
    return most;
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
    return std::ranges::max_element(attempts_, {}, &Attempt::verdict)->verdict();
}

Plan Run::retry() const {
    if (!over()) {
        throw std::logic_error("the caves stay hidden until the run is over");
    }
    Plan again = plan_;
    again.origin = Origin::Retry;
    return again;
}

} // namespace lair
