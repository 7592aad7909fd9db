#include "lair/text/hints.hpp"

#include "lair/core/enums.hpp"
#include "lair/reason/routine.hpp"
#include "lair/text/verdicts.hpp"
#include "lair/text/words.hpp"
#include "text/proofs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::text {
namespace {

using Remarks = std::vector<Remark>;

Remark where(const Knowledge& known, const SureMoves& sure, Voice voice) {
    Remark remark{"", {.safe = sure.rooms}};
    std::vector<std::string> shots;
    for (const Direction direction : all_directions) {
        RoomSet stands;
        for (const Shot shot : sure.shots) {
            stands |= shot.direction == direction ? RoomSet{shot.from} : RoomSet{};
        }
        if (!stands.empty()) {
            shots.push_back(fmt::format("{} from {}", spelling(direction), listed(stands, "or")));
            remark.lit.safe |= stands;
        }
    }
    if (!shots.empty()) {
        remark.text = fmt::format("You are sure to hit if you shoot {}.{}",
                                  fmt::join(shots, ", or "), sure.rooms.empty() ? "" : " ");
        remark.lit.shot = nearest_shot(known, sure.shots);
    }
    if (!sure.rooms.empty()) {
        remark.text +=
            fmt::format("{} {} certainly safe.", capitalised(rooms_named(sure.rooms, "and", voice)),
                        sure.rooms.size() == 1 ? "is" : "are");
    }
    return remark;
}

void add_chain(Remarks& steps, const Remarks& chain, std::string_view next_is) {
    for (const Remark& link : chain) {
        steps.back().next = &link == &chain.front() ? next_is : "the next step";
        steps.push_back(link);
    }
}

Remarks steps_for(const Knowledge& known, const SureMoves& sure, Voice voice) {
    Remarks steps{{sure.shots.empty() ? "You need not guess: a safe room is left."
                                      : "You need not guess: one shot is sure to hit."}};
    const Proof simplest = simplest_proof(known, sure);
    // Above the first rank, the other sure rooms may be the answers to later knots.
    const bool one_room = known.assist == Assist::Routine && !is_shot(simplest.move);
    const RoomSet rooms = one_room ? RoomSet{place_of(simplest.move)} : sure.rooms;
    add_chain(steps, {where(known, {rooms, sure.shots}, voice)}, "where");
    add_chain(steps, explain(known, simplest, voice), "why");
    // The simplest proof may be of a room, while it is the shot that wins.
    if (!sure.shots.empty() && !is_shot(simplest.move)) {
        add_chain(steps, explain(known, simplest_proof(known, {{}, sure.shots}), voice),
                  "why the shot is sure");
    }
    return steps;
}

Remark remark_on(const Knowledge& known, const Odds& odds, const Gamble& gamble) {
    const std::string choice =
        fmt::format("{}, with {}{}", name(gamble.move), a_risk_of(gamble.risk),
                    is_shot(gamble.move) ? " of missing" : "");
    std::string text = "No move is sure. ";
    if (!gamble.to_win) {
        text += fmt::format("The best gamble is {}. That is the smallest risk", choice);
        if (known.won) {
            text += ", but the way down is open and has none";
        } else if (!known.rules.twisted()) {
            text += "; this cave is too large to work out best play";
        }
        return {text + '.', spotlight_on(gamble.move)};
    }
    text += fmt::format("Best play is {}. Play on perfectly, and your chance to win is {}.", choice,
                        percent(*gamble.to_win));
    if (const Gamble safest = gambles_by_risk(known, odds, Ties::Nearest).front();
        is_riskier(gamble.risk, safest.risk)) {
        text += fmt::format(" {} is safer now, but wins less often in the end.",
                            capitalised(name(safest.move)));
    }
    return {text, spotlight_on(gamble.move)};
}

/// Nothing is lit with an afterthought, so it names every room, as speech does.
constexpr Voice unlit = Voice::Speech;

/// The one link of a room's proof that took the thought.
std::string crux_of(const Knowledge& known, const Proof& proof, Room room) {
    const Link& last = proof.links.back();
    if (last.reason >= Reason::Counting && last.clues.size() > 3) {
        const GameWords& words = words_of(known.rules.game);
        return fmt::format("The other {} account for all {}, which leaves none for {}.",
                           known.tallies.empty() ? plural(words.warning) : "clues",
                           counted(known.rules.hazards, words.hazard), lair::name(room));
    }
    const auto hard =
        std::ranges::find_if(proof.links.rbegin(), proof.links.rend(),
                             [](const Link& link) { return link.reason >= Reason::Overlap; });
    if (hard == proof.links.rend() || hard == proof.links.rbegin()) {
        return explain(known, last, room, unlit).text;
    }
    return fmt::format("{} {} follows.", explain(known, *hard, std::nullopt, unlit).text,
                       lair::name(room));
}

std::optional<Remark> after_charm(const Decision& decision) {
    const Judgement judgement = judge(decision.known, decision.move, Budget::for_step());
    if (const auto cause = why_fatal(decision.known, judgement, unlit, ProofLength::LastLink)) {
        return Remark{"That was a mistake: " + cause->text};
    }
    const Verdict verdict = verdict_on(judgement);
    if (verdict == Verdict::Lost) {
        return std::nullopt;
    }
    return Remark{fmt::format("That was {}: {}.",
                              verdict == Verdict::Mistake ? "a mistake" : "bad luck",
                              cause_of_loss(decision.known, judgement))};
}

} // namespace

Remarks hint_steps(const Knowledge& known, Voice voice) {
    return hint_steps(known, {known, Odds::within_budget(known)}, voice);
}

Remarks hint_steps(const Knowledge& known, const Outlook& outlook, Voice voice) {
    if (known.nothing_is_left()) {
        return {{"Nothing is left to find here, and the way down is open."}};
    }
    const std::string_view stuck =
        known.won ? "No way to a gem is left, but the way down is open."
                  : "No way on is left: nothing that you can do wins from here.";
    Remarks steps = match(
        advise(known, outlook, Ties::Nearest),
        [&](const SureMoves& sure) { return steps_for(known, sure, voice); },
        [&](const Gamble& gamble) {
            return Remarks{remark_on(known, outlook.odds().value(), gamble)};
        },
        [&](NoWayOn) { return Remarks{{std::string(stuck)}}; },
        [](TooTangled) {
            return Remarks{{"No short proof shows a sure move, but there may be one."}};
        });
    if (!outlook.odds()) {
        steps.front().text = fmt::format("{} {}", too_tangled, steps.front().text);
    }
    return steps;
}

Remarks why(const Knowledge& known, Room room, Voice voice) {
    return why(known, {known, Odds::within_budget(known)}, room, voice);
}

Remarks why(const Knowledge& known, const Outlook& outlook, Room room, Voice voice) {
    if (!known.rules.map.contains(room)) {
        return {{lair::name(room) + " is solid rock."}};
    }
    if (known.visited.contains(room)) {
        return {{lair::name(room) + " is safe: you have been there.", {.evidence = {room}}}};
    }
    const std::optional<Chance> risk = outlook.risk(room);
    if (!risk) {
        return {{fmt::format("{} No short proof shows {} safe or deadly.", too_tangled,
                             lair::name(room)),
                 {.chosen = {room}}}};
    }
    Remarks remarks;
    if (*risk > 0) {
        remarks = why_not_safe(known, outlook, room, voice);
    } else {
        remarks = explain(known, prove(known, room), voice);
        if (remarks.size() > 1 || known.wumpus_lives()) {
            remarks.front().text.insert(0, lair::name(room) + " is safe. ");
        }
    }
    for (std::size_t i = 0; i + 1 < remarks.size(); ++i) {
        remarks[i].next = "the next step";
    }
    return remarks;
}

std::optional<Remark> afterthought(const Decision& decision) {
    if (decision.spared) {
        return after_charm(decision);
    }
    const auto* room = std::get_if<Room>(&decision.move);
    if (room == nullptr || is_plain(decision)) {
        return std::nullopt;
    }
    const Knowledge& known = decision.known;
    if (leans_on_walls(known, *room)) {
        return Remark{fmt::format("Insight! {}", by_walls)};
    }
    Budget budget = Budget::for_step();
    const std::optional<Chance> risk = risk_taken(decision, budget);
    if (!risk) {
        return std::nullopt;
    }
    if (*risk > 0) {
        return Remark{
            fmt::format("That was luck: {} was {}.", lair::name(*room), a_risk_of(*risk))};
    }
    const Proof proof = prove(known, *room);
    if (proof.links.back().reason == Reason::Silence) {
        return Remark{"Well reasoned. " +
                      at_once(explain(known, proof, unlit), ProofLength::LastLink).text};
    }
    // The hazards took the thought, and the line has no space for the Wumpus.
    const Link& last = proof.links.back();
    // Reading one echo is a run's daily bread, and praise for each would soon be noise.
    const std::string praise =
        last.reason < Reason::Overlap && is_routine(known, *room) ? "" : "Insight! ";
    return Remark{praise + crux_of(known, proof, *room), {.chosen = last.clear}};
}

Remark Hinter::next(const Knowledge& known, std::optional<Room> room) {
    Knowledge position = known;
    position.player = known.rules.start(); // walking through visited rooms tells nothing new
    if (position != position_ || room != room_) {
        position_ = position;
        room_ = room;
        steps_ = room ? why(known, *room, voice_) : hint_steps(known, voice_);
        told_ = 0;
    }
    // Past the last step, go round again. A hint need not say again that there is one.
    const std::size_t first = room || steps_.size() == 1 ? 0 : 1;
    const std::size_t step = told_ < steps_.size() ? told_ : first;
    told_ = step + 1;
    Remark remark = steps_[step];
    if (!remark.next.empty()) {
        remark.text += fmt::format(" {} {} {}.", again_,
                                   voice_ == Voice::Speech ? "to hear" : "to see", remark.next);
    }
    return remark;
}

std::string odds_grid(const Rules& rules, const Odds& odds) {
    return grid_of(rules.size(), [&](Room room) {
        constexpr double least = 1e-6;
        const Chance risk = odds.risk(room);
        const Chance shown = risk == 0 || risk == 1 ? risk : std::clamp(risk, least, 1 - least);
        return rules.map.contains(room) ? fmt::format("{:.6f}", shown) : "X";
    });
}

} // namespace lair::text
