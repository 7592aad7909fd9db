#include "lair/play/run.hpp"

#include "lair/core/overloaded.hpp"

#include <stdexcept>
#include <utility>

namespace lair {

Run::Run(Plan plan) : plan_(std::move(plan)) {
    // Screens hold on to attempts, so these must never move.
    attempts_.reserve(plan_.caves.size());
    attempts_.emplace_back(plan_.caves.at(0));
}

std::optional<std::string> Run::location() const {
    return journal_ ? journal_->location() : std::nullopt;
}

bool Run::allows(const Entry& entry) const {
    return std::visit(Overloaded{[&](const Action& action) { return game().allows(action); },
                                 [&](Descend) { return can_descend(); },
                                 [&](Marked marked) { return attempt().can_mark(marked.room); },
                                 [&](Helped) { return !game().ending(); }},
                      entry);
}

void Run::apply(const Entry& entry) {
    if (!allows(entry)) {
        throw std::logic_error("the run does not allow that now");
    }
    if (const auto* action = std::get_if<Action>(&entry)) {
        act(*action);
        return;
    }
    if (const auto* marked = std::get_if<Marked>(&entry)) {
        attempts_.back().mark(marked->room, marked->mark);
    } else if (std::holds_alternative<Descend>(entry)) {
        attempts_.emplace_back(plan_.caves.at(attempts_.size()));
    } else if (std::exchange(helped_, true)) {
        return;
    }
    if (journal_) {
        journal_->record(entry, *this);
    }
}

Event Run::act(const Action& action) {
    const Event event = attempts_.back().act(action);
    if (journal_) {
        journal_->record(action, *this);
    }
    return event;
}

void Run::give_up() {
    if (can_descend()) {
        apply(Descend{});
    }
    act(GiveUp{});
}

int Run::score() const {
    int total = 0;
    for (const Attempt& each : attempts_) {
        total += each.game().score();
    }
    return total;
}

int Run::steps_in_caves_won() const {
    int total = 0;
    for (const Attempt& each : attempts_) {
        total += each.game().won() ? each.game().steps() : 0;
    }
    return total;
}

Verdict Run::verdict() const {
    if (!won()) {
        return attempt().verdict();
    }
    std::vector<Decision> all;
    for (const Attempt& each : attempts_) {
        all.insert(all.end(), each.decisions().begin(), each.decisions().end());
    }
    return sum_up(all, known(), game().ending()->fate);
}

Plan Run::retry() const {
    if (!over()) {
        throw std::logic_error("the caves stay hidden until the run is over");
    }
    Plan again = plan_;
    again.setup.origin = Origin::Retry;
    return again;
}

} // namespace lair
