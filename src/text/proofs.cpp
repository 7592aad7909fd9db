#include "text/proofs.hpp"

#include "lair/text/names.hpp"
#include "lair/text/words.hpp"
#include "text/links.hpp"
#include "text/wumpus_clues.hpp"

#include <fmt/format.h>

#include <string>
#include <variant>

namespace lair::text {
namespace {

/// Two remarks as one. It lights the rooms of the second, and keeps the deadly rooms of both.
Remark joined(const Remark& first, const Remark& second) {
    Remark both = second;
    both.text = fmt::format("{} {}", first.text, second.text);
    both.lit.deadly |= first.lit.deadly;
    return both;
}

/// Tells how the player has seen that an unvisited room is safe: "A gem glints in C1, so it is
/// safe."
std::string why_seen_safe(const Knowledge& known, Room room) {
    if (known.rules.gems.contains(room)) {
        return fmt::format("A gem glints in {}, so it is safe.", lair::name(room));
    }
    if (known.goal == room) {
        return fmt::format("The Wumpus lies slain in {}, so it is safe.", lair::name(room));
    }
    return fmt::format("Your stone showed that {} is safe.", lair::name(room));
}

/// "A4 has no howl", "A4 has no breeze and no stench"
std::string has_no_warning(const Knowledge& known, Room silent_room) {
    const std::string_view warning = words_of(known.rules.game).warning;
    if (known.wumpus_lives()) {
        return fmt::format("{} has no {} and no stench", lair::name(silent_room), warning);
    }
    return fmt::format("{} has no {}", lair::name(silent_room), warning);
}

/// "A4 has no howl, so every room beside it is safe, and B4 is one."
std::string why_silence_clears(const Knowledge& known, Room silent_room, Room room) {
    const std::string silence = has_no_warning(known, silent_room);
    // A twist can make a warning reach further than the rooms next door.
    if (known.rules.map.beside(room).contains(silent_room)) {
        return fmt::format("{}, so every room beside it is safe, and {} is one.", silence,
                           lair::name(room));
    }
    return fmt::format("{}, so every room in its reach is safe, and {} is one.", silence,
                       lair::name(room));
}

/// Tells the shortest kind of proof, in which one clue rules out every danger in the room.
Remark explain_by_one_clue(const Knowledge& known, const Clue& clue, Room room) {
    if (clue.source == Source::Seen) {
        return {why_seen_safe(known, room), {.safe = {room}}};
    }
    return {why_silence_clears(known, clue.place, room),
            {.safe = {room}, .clues = {{.clue = clue}}}};
}

/// Tells one of a proof's links. The last link of a room's proof speaks of that room alone.
Remark explain_link_in(const Proof& proof, const Knowledge& known, const Link& link, Voice voice) {
    const auto* room = std::get_if<Room>(&proof.move);
    const bool is_last = &link == &proof.links.back();
    if (room != nullptr && is_last) {
        return explain_link_for(*room, known, link, voice);
    }
    return explain_link(known, link, voice);
}

/// Tells the links (inferences) about monsters or pits, a step for each. A link that shows which
/// room the Wumpus is in has no clue to light, so it shares a step with the link that follows it.
std::vector<Remark> explain_links(const Knowledge& known, const Proof& proof, Voice voice) {
    std::vector<Remark> steps;
    bool follows_wumpus_link = false;
    for (const Link& link : proof.links) {
        const Remark remark = explain_link_in(proof, known, link, voice);
        if (follows_wumpus_link) {
            steps.back() = joined(steps.back(), remark);
        } else {
            steps.push_back(remark);
        }
        follows_wumpus_link = link.reason == Reason::OneWumpus;
    }
    return steps;
}

/// Adds to the last step of a room's proof why the Wumpus is not in the room either.
void rule_out_wumpus(const Knowledge& known, const Proof& proof, Room room, Remark& last_step) {
    const Clue& clue = proof.about_wumpus.front();
    last_step.text = fmt::format("{} {}", last_step.text, why_no_wumpus_in(room, clue));
    // If the player has found the Wumpus, its room is lit as deadly.
    if (clue.source == Source::Seen) {
        last_step.lit.deadly |= clue.rooms & known.seen_deadly();
    }
    // A stench is cited too, unless the last link may have said how many clues it has ("the 9
    // numbered breezes"). One more would make that number wrong.
    const bool may_count_clues = proof.links.back().reason >= Reason::Counting;
    if (clue.source == Source::Warning && !is_silence(clue) && !may_count_clues) {
        last_step.lit.clues.push_back({.clue = clue, .about = About::Wumpus});
    }
}

/// Tells why a room holds no monster or pit, and then why it does not hold the Wumpus.
std::vector<Remark> explain_safe_room(const Knowledge& known, const Proof& proof, Room room,
                                      Voice voice) {
    const Link& first_link = proof.links.front();
    if (difficulty(proof) == Reason::Silence) {
        return {explain_by_one_clue(known, first_link.clues.front(), room)};
    }
    std::vector<Remark> steps = explain_links(known, proof, voice);

    // A link lights a room that may yet hold the Wumpus as `chosen`. The whole proof rules out the
    // Wumpus too, so its last step lights the room as safe.
    Remark& last_step = steps.back();
    last_step.lit.chosen = {};
    last_step.lit.safe = {room};

    // A proof that starts by showing where the Wumpus is need not rule it out again.
    const bool has_located_wumpus = first_link.reason == Reason::OneWumpus;
    if (!proof.about_wumpus.empty() && !has_located_wumpus) {
        rule_out_wumpus(known, proof, room, last_step);
    }
    return steps;
}

/// Tells which pits matter, and then where that leaves the Wumpus: "... that leaves only B2, so the
/// shot up from B3 must hit."
std::vector<Remark> explain_sure_shot(const Knowledge& known, const Proof& proof, Shot shot,
                                      Voice voice) {
    Remark conclusion = where_the_wumpus_is(known, proof, voice);
    conclusion.text = fmt::format("{}, so {} must hit.", conclusion.text, name(proof.move));
    conclusion.lit.safe = {shot.from};
    conclusion.lit.shot = shot;

    std::vector<Remark> steps = explain_links(known, proof, voice);
    steps.push_back(conclusion);
    return steps;
}

} // namespace

std::vector<Remark> explain_proof(const Knowledge& known, const Proof& proof, Voice voice) {
    if (const auto* shot = std::get_if<Shot>(&proof.move)) {
        return explain_sure_shot(known, proof, *shot, voice);
    }
    return explain_safe_room(known, proof, std::get<Room>(proof.move), voice);
}

Remark as_one_remark(const std::vector<Remark>& steps, ProofLength length) {
    if (length == ProofLength::LastLink) {
        return steps.back();
    }
    Remark whole = steps.front();
    for (std::size_t step = 1; step < steps.size(); ++step) {
        whole = joined(whole, steps[step]);
    }
    return whole;
}

std::string proof_by_promise(const Knowledge& known, const Move& move, Promise promise) {
    switch (promise) {
    case Promise::WumpusWalledIn: return "With the Wumpus walled in, that could not fail.";
    case Promise::GemsReachable: break;
    }
    return fmt::format("Every gem can be reached, and a {} in {} would cut one off.",
                       words_of(known.rules.game).hazard, lair::name(place_of(move)));
}

} // namespace lair::text
