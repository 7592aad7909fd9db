// What an attempt notes of each action, and how it is judged once it is over.
#include "lair/play/attempt.hpp"

#include <algorithm>
#include <cstddef>

namespace lair {

namespace {

/// A player who gave up with no way on was unlucky, and is not blamed for it.
Assessment assess_giving_up(const Knowledge& known, Budget budget) {
    const Outlook outlook(known, Odds::within_budget(known, budget));
    const Advice advice = advise(known, outlook);
    if (std::holds_alternative<NoWayOn>(advice)) {
        return {.verdict = Verdict::BadLuck, .grounds = advice};
    }
    return {.verdict = Verdict::GaveUp, .grounds = advice};
}

Assessment assess_loss(const Decision& fatal, Budget budget) {
    const Judgement judgement = judge(fatal.known, fatal.move, budget);
    return {.verdict = verdict_on(judgement), .grounds = judgement};
}

} // namespace

void Trail::add(Room from, Direction direction) {
    exits_[ordinal(direction)].insert(from);
    exits_[ordinal(opposite(direction))].insert(next_to(from, direction));
}

bool Trail::leads(Room from, Direction direction) const {
    return exits_[ordinal(direction)].contains(from);
}

Attempt::Attempt(const Door& door, int door_number, Exit exit, Pack pack, Assist assist)
    : game_(door.cave, exit, pack, assist, door.plaque.lair), plaque_(door.plaque),
      door_number_(door_number), settled_(settled_rooms(known())) {}

std::size_t Attempt::index_of(const Decision& decision) const {
    return static_cast<std::size_t>(&decision - decisions_.data());
}

const Marks& Attempt::marks_at(const Decision& decision) const {
    return past_marks_.at(index_of(decision));
}

std::optional<Grounds> Attempt::grounds_of(const Decision& decision) const {
    if (keeps_proofs()) {
        return grounds_.at(index_of(decision));
    }
    return grounds_for(decision);
}

Event Attempt::act(const Action& action) {
    // A decision is judged by what was known before it, so it is noted before the game acts.
    const std::optional<Move> move = venture_of(known(), action);
    if (move) {
        decisions_.push_back({.known = known(), .move = *move, .step = game_.steps() + 1});
        past_marks_.push_back(marks_);
    }

    const Room from = known().player;
    const Event event = game_.act(action);

    // A charm undoes only a move that lost, and every such move was noted as a decision.
    const bool was_spared = std::holds_alternative<Spared>(event);
    if (was_spared) {
        decisions_.back().spared = true;
    }
    if (move && keeps_proofs()) {
        keep_what_was_proved();
    }
    const auto* step = std::get_if<Step>(&action);
    if (step != nullptr && !was_spared && !std::holds_alternative<Bumped>(event)) {
        trail_.add(from, step->direction);
        marks_[next_to(from, step->direction)] = Mark::None;
    }
    // The marks that stand at the end of a game are kept, to be shown right or wrong.
    const bool learnt_something = move || std::holds_alternative<Throw>(action);
    if (learnt_something && !game_.ending()) {
        drop_settled_marks();
    }
    const auto* marked = std::get_if<Marked>(&action);
    if (marked != nullptr && !settled_.contains(marked->room)) {
        marks_[marked->room] = marked->mark;
    }
    if (std::holds_alternative<Helped>(action)) {
        helped_ = true;
    }
    return event;
}

/// Works out the grounds for the latest decision and, if they are a proof, puts all that it showed
/// on the map. This depends on the actions alone, so a record gives the same map when it is
/// replayed.
void Attempt::keep_what_was_proved() {
    const Decision& decision = decisions_.back();
    std::optional<Grounds>& grounds = grounds_.emplace_back();
    if (decision.spared || game_.lost()) {
        return;
    }
    if (is_shot(decision.move)) {
        if (const std::optional<Proof> proof = proof_of_shot(decision)) {
            game_.remember(shown_by(*proof));
        }
        return;
    }
    const Room room = place_of(decision.move);
    if (is_plain(decision)) {
        entered_surely_.insert(room);
        return;
    }
    grounds = grounds_for(decision);
    if (grounds && std::holds_alternative<ByProof>(*grounds)) {
        entered_surely_.insert(room);
        game_.remember(shown_by(std::get<ByProof>(*grounds).proof));
    }
}

void Attempt::drop_settled_marks() {
    settled_ = settled_rooms(known());
    for (const Room room : settled_) {
        marks_[room] = Mark::None;
    }
}

std::optional<MisledChord> Attempt::fatal_chord() const {
    if (!game_.lost() || game_.ending().value().fate == Fate::GaveUp) {
        return std::nullopt;
    }
    const Decision& fatal = decisions_.back();
    if (is_shot(fatal.move)) {
        return std::nullopt;
    }
    return misled_chord(marks_at(fatal), fatal.known, game_.revealed().layout(),
                        place_of(fatal.move));
}

bool Attempt::spared() const {
    return std::ranges::any_of(decisions_, &Decision::spared);
}

/// A win is by reasoning only if every decision can be shown to have had no risk.
Assessment Attempt::assess_win(Budget budget) const {
    Luck luck;
    for (const Decision& decision : decisions_) {
        const Room* room = std::get_if<Room>(&decision.move);
        if (room != nullptr && !decision.spared && entered_surely_.contains(*room)) {
            continue;
        }
        const std::optional<Chance> risk = risk_taken(decision, budget);
        if (!risk) {
            luck.all_counted = false;
        } else if (*risk > 0) {
            luck.risks.push_back(*risk);
        }
    }
    if (spared() || !luck.risks.empty()) {
        return {.verdict = Verdict::WonWithLuck, .grounds = luck};
    }
    if (luck.all_counted) {
        return {.verdict = Verdict::WonByReasoning, .grounds = luck};
    }
    return {.verdict = Verdict::Won, .grounds = luck};
}

Assessment Attempt::assess(Budget budget) const {
    const Fate fate = game_.ending().value().fate;
    if (fate == Fate::GaveUp) {
        return assess_giving_up(known(), budget);
    }
    if (is_win(fate)) {
        return assess_win(budget);
    }
    // Only a decision can lose, so the last one was the fatal move.
    return assess_loss(decisions_.back(), budget);
}

const Assessment& Attempt::assessment() const {
    if (!assessment_) {
        const Budget budget = game_.lost() ? Budget::for_help() : Budget::for_win();
        assessment_.emplace(assess(budget));
    }
    return *assessment_;
}

} // namespace lair
