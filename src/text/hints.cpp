#include "lair/text/hints.hpp"

#include "lair/core/enums.hpp"
#include "lair/reason/best_play_limits.hpp"
#include "lair/reason/proof.hpp"
#include "lair/text/english.hpp"
#include "lair/text/names.hpp"
#include "lair/text/words.hpp"
#include "text/nudges.hpp"
#include "text/proofs.hpp"
#include "text/room_lists.hpp"
#include "text/spotlights.hpp"
#include "text/unsafe_rooms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <variant>

namespace lair::text {
namespace {

using Steps = std::vector<Remark>;

/// An answer that is complete in one step, and lights nothing.
Steps single_step(std::string_view text) {
    return {Remark{.text = std::string(text)}};
}

/// Makes each step but the last offer the one that follows it.
void offer_next_steps(Steps& steps) {
    for (std::size_t step = 0; step + 1 < steps.size(); ++step) {
        steps[step].next = "the next step";
    }
}

/// Adds a further part to a hint. `offer` is how the step before it announces the part: "why".
void add_part(Steps& hint, std::string_view offer, Steps part) {
    hint.back().next = offer;
    offer_next_steps(part);
    hint.insert(hint.end(), part.begin(), part.end());
}

// The hint when some move is sure.

/// "You are sure to hit if you shoot up from B3 or B4, or right from A2."
std::string where_to_shoot(const std::vector<Shot>& shots) {
    std::vector<std::string> ways;
    for (const Direction direction : all_directions) {
        RoomSet shooting_rooms;
        for (const Shot shot : shots) {
            if (shot.direction == direction) {
                shooting_rooms.insert(shot.from);
            }
        }
        if (!shooting_rooms.empty()) {
            const std::string rooms = listed(shooting_rooms, "or");
            ways.push_back(fmt::format("{} from {}", spelling(direction), rooms));
        }
    }
    return fmt::format("You are sure to hit if you shoot {}.", fmt::join(ways, ", or "));
}

/// "A3 and B1 are certainly safe."
std::string where_to_step(const RoomSet& rooms, Voice voice) {
    const std::string subject = capitalised(rooms_named(rooms, "and", voice));
    if (rooms.size() == 1) {
        return fmt::format("{} is certainly safe.", subject);
    }
    return fmt::format("{} are certainly safe.", subject);
}

/// Names and lights the sure moves, the shots first.
Remark where_to_move(const Knowledge& known, const SureMoves& sure, Voice voice) {
    std::vector<std::string> sentences;
    Spotlight lit{.safe = sure.rooms};
    if (!sure.shots.empty()) {
        sentences.push_back(where_to_shoot(sure.shots));
        lit.shot = nearest_shot(known, sure.shots);
        for (const Shot shot : sure.shots) {
            lit.safe.insert(shot.from);
        }
    }
    if (!sure.rooms.empty()) {
        sentences.push_back(where_to_step(sure.rooms, voice));
    }
    return {fmt::format("{}", fmt::join(sentences, " ")), lit};
}

/// A hint's first step, which gives away no move. In an Expedition the way to the goal never takes
/// a guess, so the step names the clues to think about. Elsewhere it is news that a move is sure.
Remark first_step(const Knowledge& known, const SureMoves& sure, const Proof& simplest,
                  Voice voice) {
    const bool plays_as_expedition = known.gems_reachable || known.assist >= Assist::Routine;
    if (plays_as_expedition) {
        return nudge_towards(known, simplest, voice);
    }
    if (sure.shots.empty()) {
        return {"You need not guess: a safe room is left."};
    }
    return {"You need not guess: one shot is sure to hit."};
}

/// Leads up to a sure move, then tells where it is, and then why it is sure.
Steps hint_at_sure_move(const Knowledge& known, const SureMoves& sure, Voice voice) {
    const Proof simplest = simplest_proof(known, sure);
    const bool simplest_is_room = !is_shot(simplest.move);
    const bool has_sure_shot = !sure.shots.empty();

    // 1. What to think about.
    Steps hint{first_step(known, sure, simplest, voice)};

    // 2. Where. With Assist::Routine, Lair makes the steps that one clue shows, and leaves the
    // player the knots, which take more than one clue. The hint then names no room but the one that
    // it proves, because the other sure rooms may be the answers to later knots.
    SureMoves named = sure;
    if (known.assist >= Assist::Routine) {
        named.rooms = {};
        if (simplest_is_room) {
            named.rooms.insert(place_of(simplest.move));
        }
    }
    add_part(hint, "where", {where_to_move(known, named, voice)});

    // 3. Why. A sure shot wins the cave, so it is proved too, even if a room's proof is simpler.
    add_part(hint, "why", explain_proof(known, simplest, voice));
    if (has_sure_shot && simplest_is_room) {
        const Proof of_shot = simplest_proof(known, {.rooms = {}, .shots = sure.shots});
        add_part(hint, "why the shot is sure", explain_proof(known, of_shot, voice));
    }
    return hint;
}

// The hint when no move is sure.

/// "C4, with a 26% risk", "the shot up from B3, with a 50% risk of missing"
std::string move_with_risk(const Gamble& gamble) {
    if (is_shot(gamble.move)) {
        return fmt::format("{}, with {} of missing", name(gamble.move), a_risk_of(gamble.risk));
    }
    return fmt::format("{}, with {}", name(gamble.move), a_risk_of(gamble.risk));
}

/// Recommends a gamble that was chosen by its risk alone: "The best gamble is C4, with a 26% risk.
/// That is the smallest risk."
std::string recommend_smallest_risk(const Knowledge& known, const Gamble& gamble) {
    const std::string advice = fmt::format("The best gamble is {}.", move_with_risk(gamble));
    // A player who has won an Expedition's cave may stay for its gems, or leave at no risk.
    if (known.won) {
        return advice + " That is the smallest risk, but the way down is open and has none.";
    }
    // Best play is never worked out in a twisted cave of any size, so the sentence must not blame
    // the size.
    if (known.rules.twisted()) {
        return advice + " That is the smallest risk.";
    }
    if (known.rules.size().area() > best_play_rooms) {
        return advice + " That is the smallest risk; this cave is too large to work out best play.";
    }
    return fmt::format(
        "{} That is the smallest risk; best play is worked out only for up to {} {}s.", advice,
        best_play_hazards, words_of(known.rules.game).hazard);
}

/// Recommends the gamble that wins most often: "Best play is C4, with a 26% risk. Play on
/// perfectly, and your chance to win is 60%."
std::string recommend_best_play(const Knowledge& known, const Odds& odds, const Gamble& best) {
    std::string advice =
        fmt::format("Best play is {}. Play on perfectly, and your chance to win is {}.",
                    move_with_risk(best), percent(best.to_win.value()));
    const Gamble safest = gambles_by_risk(known, odds, Ties::Nearest).front();
    if (is_riskier(best.risk, safest.risk)) {
        return fmt::format("{} {} is safer now, but wins less often in the end.", advice,
                           capitalised(name(safest.move)));
    }
    return advice;
}

/// Makes the hint for each kind of advice.
struct HintWriter {
    const Knowledge& known;
    const Outlook& outlook;
    Voice voice;

    Steps operator()(const SureMoves& sure) const { return hint_at_sure_move(known, sure, voice); }

    Steps operator()(const Gamble& gamble) const {
        const std::string advice = gamble.to_win
                                       ? recommend_best_play(known, outlook.odds().value(), gamble)
                                       : recommend_smallest_risk(known, gamble);
        return {Remark{fmt::format("No move is sure. {}", advice), spotlight_on(gamble.move)}};
    }

    Steps operator()(NoWayOn) const {
        if (known.won) {
            return single_step("No way to a gem is left, but the way down is open.");
        }
        return single_step("No way on is left: nothing that you can do wins from here.");
    }

    Steps operator()(TooTangled) const {
        return single_step("No short proof shows a sure move, but there may be one.");
    }
};

/// Proves an unvisited room safe, and opens with the answer: "A3 is safe." A one-step proof in a
/// cave with no living Wumpus already says that the room is safe, so it gets no such opening.
Steps why_safe(const Knowledge& known, Room room, Voice voice) {
    Steps steps = explain_proof(known, prove(known, room), voice);
    if (steps.size() > 1 || known.wumpus_lives()) {
        steps.front().text = fmt::format("{} is safe. {}", lair::name(room), steps.front().text);
    }
    return steps;
}

/// Tells the player how to get more of a hint: "Press i again to see why."
std::string invitation(std::string_view again, std::string_view offer, Voice voice) {
    if (voice == Voice::Speech) {
        return fmt::format("{} to hear {}.", again, offer);
    }
    return fmt::format("{} to see {}.", again, offer);
}

} // namespace

Steps hint_steps(const Knowledge& known, Voice voice) {
    return hint_steps(known, Outlook(known, Odds::within_budget(known)), voice);
}

Steps hint_steps(const Knowledge& known, const Outlook& outlook, Voice voice) {
    if (known.nothing_is_left()) {
        return single_step("Nothing is left to find here, and the way down is open.");
    }
    const Advice advice = advise(known, outlook, Ties::Nearest);
    Steps hint = std::visit(HintWriter{.known = known, .outlook = outlook, .voice = voice}, advice);
    if (!outlook.odds()) {
        hint.front().text = fmt::format("{} {}", too_tangled, hint.front().text);
    }
    return hint;
}

Steps why(const Knowledge& known, Room room, Voice voice) {
    return why(known, Outlook(known, Odds::within_budget(known)), room, voice);
}

Steps why(const Knowledge& known, const Outlook& outlook, Room room, Voice voice) {
    const std::string room_name = lair::name(room);
    if (!known.rules.map.contains(room)) {
        return single_step(fmt::format("{} is solid rock.", room_name));
    }
    if (known.visited.contains(room)) {
        return single_step(fmt::format("{} is safe: you have been there.", room_name));
    }
    const std::optional<Chance> risk = outlook.risk(room);
    if (!risk) {
        const std::string text =
            fmt::format("{} No short proof shows {} safe or deadly.", too_tangled, room_name);
        return {Remark{text, {.chosen = {room}}}};
    }
    Steps steps = *risk > 0 ? why_not_safe(known, outlook, room, voice, ProofLength::Whole)
                            : why_safe(known, room, voice);
    offer_next_steps(steps);
    return steps;
}

Remark Hinter::next(const Knowledge& known, std::optional<Room> room) {
    start_over_if_new(known, room);
    if (next_step_ == steps_.size()) {
        next_step_ = first_step_to_repeat();
    }
    Remark remark = steps_[next_step_];
    ++next_step_;
    if (!remark.next.empty()) {
        remark.text = fmt::format("{} {}", remark.text, invitation(again_, remark.next, voice_));
    }
    return remark;
}

/// Works out a fresh answer, unless both the question and the position are those of last time.
void Hinter::start_over_if_new(const Knowledge& known, std::optional<Room> room) {
    // Walking through visited rooms teaches nothing, so positions are compared as if the
    // player stood at the start.
    Knowledge position = known;
    position.player = known.rules.start();
    if (position == position_ && room == room_) {
        return;
    }
    position_ = position;
    room_ = room;
    steps_ = room ? why(known, *room, voice_) : hint_steps(known, voice_);
    next_step_ = 0;
}

/// The step from which the answer starts again once its last step has been told. A hint of several
/// steps skips its first, unless that has clues to point at.
std::size_t Hinter::first_step_to_repeat() const {
    const bool is_hint_of_several_steps = !room_ && steps_.size() > 1;
    const bool first_cites_clues = !steps_.front().lit.clues.empty();
    return is_hint_of_several_steps && !first_cites_clues ? 1 : 0;
}

} // namespace lair::text
