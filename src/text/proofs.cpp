#include "text/proofs.hpp"

#include "lair/text/words.hpp"

#include <fmt/format.h>

namespace lair::text {
namespace {

using Remarks = std::vector<Remark>;

/// The second remark goes on from the first, and only its rooms stay lit.
Remark joined(const Remark& first, Remark second) {
    second.text = first.text + ' ' + second.text;
    second.lit.deadly |= first.lit.deadly;
    return second;
}

std::string seen_safe(const Knowledge& known, Room room) {
    if (known.rules.gems.contains(room)) {
        return fmt::format("A gem glints in {}, so it is safe.", lair::name(room));
    }
    return fmt::format(fmt::runtime(known.goal == room
                                        ? "The Wumpus lies slain in {}, so it is safe."
                                        : "Your stone showed that {} is safe."),
                       lair::name(room));
}

/// A proof with one witness, which speaks for both dangers.
Remark by_silence(const Knowledge& known, const Proof& proof, Room room) {
    const Clue& witness = proof.links.front().clues.front();
    if (witness.source == Source::Seen) {
        return {seen_safe(known, room), {.safe = {room}}};
    }
    return {fmt::format("{} has no {}{}, so every room {} is safe, and {} is one.",
                        lair::name(witness.place), words_of(known.rules.game).warning,
                        known.wumpus_lives() ? " and no stench" : "",
                        known.rules.map.beside(room).contains(witness.place) ? "beside it"
                                                                             : "in its reach",
                        lair::name(room)),
            {.safe = {room}, .evidence = {witness.place}}};
}

std::string no_wumpus(const Clue& witness, Room room) {
    if (witness.source == Source::Arrow) {
        return fmt::format("Your arrow flew through {}, so the Wumpus is not there either.",
                           lair::name(room));
    }
    if (witness.source == Source::Seen) {
        return fmt::format("The Wumpus is in {}, so {} is safe.", lair::name(witness.place),
                           lair::name(room));
    }
    if (witness.holds.most > 0) {
        return fmt::format("The Wumpus is beside the stench in {}, and {} is not, so it is safe.",
                           lair::name(witness.place), lair::name(room));
    }
    return fmt::format("{} has no stench, so the Wumpus is not in {} either.",
                       lair::name(witness.place), lair::name(room));
}

/// A link about the Wumpus's own room has nothing to light, and so leads into the next one.
Remarks chain(const Knowledge& known, const Proof& proof, Voice voice) {
    const Room* room = std::get_if<Room>(&proof.move);
    Remarks remarks;
    bool leads_on = false;
    for (const Link& link : proof.links) {
        const bool concludes = room != nullptr && &link == &proof.links.back();
        const Remark remark =
            explain(known, link, concludes ? std::optional(*room) : std::nullopt, voice);
        if (leads_on) {
            remarks.back() = joined(remarks.back(), remark);
        } else {
            remarks.push_back(remark);
        }
        leads_on = link.reason == Reason::OneWumpus;
    }
    return remarks;
}

Remarks room_proof(const Knowledge& known, const Proof& proof, Room room, Voice voice) {
    if (difficulty(proof) == Reason::Silence) {
        return {by_silence(known, proof, room)};
    }
    Remarks remarks = chain(known, proof, voice);
    Remark& last = remarks.back();
    last.lit.chosen = {};
    last.lit.safe = {room};
    // A proof that names the Wumpus's own room has said where it is not.
    if (!proof.about_wumpus.empty() && proof.links.front().reason != Reason::OneWumpus) {
        const Clue& witness = proof.about_wumpus.front();
        last.text += ' ' + no_wumpus(witness, room);
        last.lit.deadly |=
            witness.source == Source::Seen ? witness.rooms & known.seen_deadly() : RoomSet{};
        // Where the sentence counts lit warnings, one more lit room would spoil the count.
        if (witness.source == Source::Warning && proof.links.back().reason < Reason::Counting) {
            last.lit.evidence.insert(witness.place);
        }
    }
    return remarks;
}

/// "The Wumpus is beside the stench in B2. Of the unexplored rooms, that leaves C2 and B3"
Remark explain_lairs(const Knowledge& known, const Proof& proof, Voice voice) {
    const RoomSet deadly = proof.wumpus_rooms.size() == 1 ? proof.wumpus_rooms : RoomSet{};
    if (known.goal) {
        return {"You have found the Wumpus in " + lair::name(*known.goal),
                {.danger = proof.wumpus_rooms, .deadly = deadly}};
    }
    RoomSet stenches;
    RoomSet fresh;
    std::string elsewhere;
    for (const Clue& clue : proof.about_wumpus) {
        if (clue.source == Source::Arrow) {
            elsewhere = ", and not where your arrow flew";
        } else {
            (clue.holds.most > 0 ? stenches : fresh).insert(clue.place);
        }
    }
    std::string text = "The Wumpus is beside " + warnings_named("stench", stenches, voice);
    if (stenches.empty()) {
        text = fmt::format("You have smelled no stench, so the Wumpus is not beside any {} room",
                           known.flooded.empty() ? "visited" : "dry, visited");
        fresh = {};
    } else if (!fresh.empty()) {
        text += fmt::format(", but not beside {}, where there is none", listed(fresh, "or"));
    }
    if (proof.wumpus_rooms != Evidence(known).dangers.wumpus_rooms) {
        elsewhere += ", and not in a pit";
    }
    return {fmt::format("{}{}. Of the unexplored rooms, that leaves {}{}", text, elsewhere,
                        proof.wumpus_rooms.size() == 1 ? "only " : "",
                        rooms_named(proof.wumpus_rooms, "and", voice)),
            {.danger = proof.wumpus_rooms, .evidence = stenches | fresh, .deadly = deadly}};
}

Remarks shot_proof(const Knowledge& known, const Proof& proof, Shot shot, Voice voice) {
    Remarks remarks = chain(known, proof, voice);
    Remark& last = remarks.emplace_back(explain_lairs(known, proof, voice));
    last.text += fmt::format(", so {} must hit.", name(proof.move));
    last.lit.safe = {shot.from};
    last.lit.shot = shot;
    return remarks;
}

Remark chances_in(const Knowledge& known, const Odds& odds, Room room) {
    std::string chances =
        fmt::format("a {} in {}", words_of(known.rules.game).hazard, percent(odds.hazard(room)));
    if (odds.wumpus(room) > 0) {
        chances = (odds.hazard(room) > 0 ? chances + " and " : "") + "the Wumpus in " +
                  percent(odds.wumpus(room));
    }
    const bool deadly = odds.risk(room) == 1;
    return {fmt::format("{} is {}: it holds {} of the caves that fit what you know.",
                        lair::name(room), deadly ? "deadly" : "uncertain", chances),
            {.chosen = {room},
             .evidence = odds.hazard(room) > 0 ? known.rules.reach(room) & known.warned : RoomSet{},
             .deadly = deadly ? RoomSet{room} : RoomSet{}}};
}

Remarks why_deadly(const Knowledge& known, const Outlook& outlook, Room room, Voice voice,
                   ProofLength detail) {
    const bool hazard = outlook.has_hazard(room);
    const Proof proof =
        hazard ? Proof{room, prove_hazard(known, room)} : prove_wumpus_rooms(known, {room});
    Remarks remarks;
    for (const Link& link : proof.links) {
        remarks.push_back(explain(known, link, std::nullopt, voice));
    }
    if (!hazard) {
        remarks.emplace_back(explain_lairs(known, proof, voice)).text += '.';
    }
    if (detail == ProofLength::LastLink) {
        remarks.erase(remarks.begin(), remarks.end() - 1);
    }
    const std::string holds = hazard ? a_few(1, words_of(known.rules.game).hazard) : "the Wumpus";
    remarks.front().text.insert(0, fmt::format("{} holds {}. ", lair::name(room), holds));
    remarks.front().lit.deadly.insert(room);
    return remarks;
}

} // namespace

Remarks explain(const Knowledge& known, const Proof& proof, Voice voice) {
    return match(
        proof.move, [&](Room room) { return room_proof(known, proof, room, voice); },
        [&](Shot shot) { return shot_proof(known, proof, shot, voice); });
}

Remarks why_not_safe(const Knowledge& known, const Outlook& outlook, Room room, Voice voice,
                     ProofLength detail) {
    return outlook.has_hazard(room) || outlook.has_wumpus(room)
               ? why_deadly(known, outlook, room, voice, detail)
               : Remarks{chances_in(known, outlook.odds().value(), room)};
}

std::optional<Remark> why_fatal(const Knowledge& known, const Judgement& judgement, Voice voice,
                                ProofLength detail) {
    const auto* room = std::get_if<Room>(&judgement.move);
    if (room == nullptr || judgement.outlook.risk(*room) != 1) {
        return std::nullopt;
    }
    return at_once(why_not_safe(known, judgement.outlook, *room, voice, detail), detail);
}

Remark at_once(Remarks links, ProofLength detail) {
    Remark whole = links.back();
    for (links.pop_back(); !links.empty() && detail == ProofLength::Whole; links.pop_back()) {
        whole = joined(links.back(), whole);
    }
    return whole;
}

Spotlight spotlight_on(const Move& gamble) {
    return {.chosen = {place_of(gamble)},
            .shot = is_shot(gamble) ? std::optional(std::get<Shot>(gamble)) : std::nullopt};
}

} // namespace lair::text
