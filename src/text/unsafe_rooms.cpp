#include "text/unsafe_rooms.hpp"

#include "lair/reason/proof.hpp"
#include "lair/text/english.hpp"
#include "lair/text/words.hpp"
#include "text/links.hpp"
#include "text/proofs.hpp"
#include "text/wumpus_clues.hpp"

#include <fmt/format.h>

#include <string>
#include <variant>

namespace lair::text {
namespace {

/// What a room may hold, and in what share of the possible caves: "a pit in 50% and the Wumpus in
/// 25%".
std::string shares_of_danger(const Knowledge& known, const Odds& odds, Room room) {
    const std::string_view hazard = words_of(known.rules.game).hazard;
    const Chance of_hazard = odds.hazard(room);
    const Chance of_wumpus = odds.wumpus(room);
    if (of_wumpus == 0) {
        return fmt::format("a {} in {}", hazard, percent(of_hazard));
    }
    if (of_hazard == 0) {
        return fmt::format("the Wumpus in {}", percent(of_wumpus));
    }
    return fmt::format("a {} in {} and the Wumpus in {}", hazard, percent(of_hazard),
                       percent(of_wumpus));
}

/// "C3 is uncertain: it holds a pit in 50% of the caves that fit what you know."
Remark tell_chances(const Knowledge& known, const Odds& odds, Room room) {
    Spotlight lit{.chosen = {room}};
    // The howls or breezes within reach are cited only if the room may be what causes them.
    if (odds.hazard(room) > 0) {
        for (const Room warned : known.rules.reach(room) & known.warned) {
            lit.clues.push_back(warning_in(known, warned).value());
        }
    }
    const std::string shares = shares_of_danger(known, odds, room);
    // A room may be certain to hold a pit or the Wumpus, though it is not known which.
    if (odds.risk(room) == 1) {
        lit.deadly = {room};
        return {fmt::format("{} is deadly: it holds {} of the caves that fit what you know.",
                            lair::name(room), shares),
                lit};
    }
    return {fmt::format("{} is uncertain: it holds {} of the caves that fit what you know.",
                        lair::name(room), shares),
            lit};
}

std::vector<Remark> explain_each(const Knowledge& known, const std::vector<Link>& links,
                                 Voice voice) {
    std::vector<Remark> steps;
    steps.reserve(links.size());
    for (const Link& link : links) {
        steps.push_back(explain_link(known, link, voice));
    }
    return steps;
}

/// The steps which prove that the Wumpus is in the room.
std::vector<Remark> steps_to_wumpus(const Knowledge& known, Room room, Voice voice) {
    const Proof proof = prove_wumpus_rooms(known, {room});
    Remark conclusion = where_the_wumpus_is(known, proof, voice);
    conclusion.text += '.';

    std::vector<Remark> steps = explain_each(known, proof.links, voice);
    steps.push_back(conclusion);
    return steps;
}

/// Cuts the proof that a room is deadly to the length wanted, and opens it with what it proves.
std::vector<Remark> opened_with(std::string_view claim, Room room, std::vector<Remark> steps,
                                ProofLength length) {
    if (length == ProofLength::LastLink) {
        steps.erase(steps.begin(), steps.end() - 1);
    }
    Remark& first_step = steps.front();
    first_step.text = fmt::format("{} {}", claim, first_step.text);
    first_step.lit.deadly.insert(room);
    return steps;
}

} // namespace

std::vector<Remark> why_not_safe(const Knowledge& known, const Outlook& outlook, Room room,
                                 Voice voice, ProofLength length) {
    if (outlook.has_hazard(room)) {
        const std::string claim =
            fmt::format("{} holds a {}.", lair::name(room), words_of(known.rules.game).hazard);
        const std::vector<Link> links = prove_hazard(known, room);
        return opened_with(claim, room, explain_each(known, links, voice), length);
    }
    if (outlook.has_wumpus(room)) {
        const std::string claim = fmt::format("{} holds the Wumpus.", lair::name(room));
        return opened_with(claim, room, steps_to_wumpus(known, room, voice), length);
    }
    return {tell_chances(known, outlook.odds().value(), room)};
}

std::optional<Remark> why_fatal(const Knowledge& known, const Judgement& judgement, Voice voice,
                                ProofLength length) {
    const auto* room = std::get_if<Room>(&judgement.move);
    if (room == nullptr || judgement.outlook.risk(*room) != 1) {
        return std::nullopt;
    }
    return as_one_remark(why_not_safe(known, judgement.outlook, *room, voice, length), length);
}

} // namespace lair::text
