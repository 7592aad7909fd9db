#include "lair/text/proofs.hpp"

#include "lair/text/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lair::text {
namespace {

constexpr int longest_list = 6;

class Explainer {
public:
    Explainer(const Knowledge& known, Lists lists)
        : known_(known), words_(words_of(known.rules.game)), lists_(lists) {}

    std::string operator()(const RoomProof& proof) const {
        const std::string room = lair::name(proof.room);
        const auto* silence = std::get_if<Silence>(&proof.no_hazard);
        if (silence != nullptr && difficulty(proof) == Difficulty::Silence) {
            return fmt::format("{} has no {}{}, so every room beside it is safe, and {} is one.",
                               lair::name(silence->witness), words_.warning,
                               proof.no_wumpus ? " and no stench" : "", room);
        }
        const std::string conclusion =
            proof.no_wumpus ? fmt::format("holds no {}", words_.hazard) : "is safe";
        const std::string no_hazard =
            std::visit([&](const auto& reason) { return why_clear(reason, room, conclusion); },
                       proof.no_hazard);
        if (!proof.no_wumpus) {
            return no_hazard;
        }
        const Room witness = proof.no_wumpus->witness;
        if (known_.stenches.contains(witness)) {
            return fmt::format(
                "{} The Wumpus is beside the stench in {}, and {} is not, so it is safe.",
                no_hazard, lair::name(witness), room);
        }
        return fmt::format("{} {} has no stench, so the Wumpus is not in {} either.", no_hazard,
                           lair::name(witness), room);
    }

    std::string operator()(const ShotProof& proof) const {
        std::string text =
            "No room has a stench yet, so the Wumpus is beside none that you visited";
        if (!proof.stenches.empty()) {
            text = "The Wumpus is beside " + the("stench", proof.stenches);
            if (!proof.fresh.empty()) {
                text += fmt::format(", but not beside {}, where there is none",
                                    listed(proof.fresh, "or"));
            }
        }
        text += fmt::format(". That leaves {}{}", proof.lairs.size() == 1 ? "only " : "",
                            rooms_named(proof.lairs, "and", lists_));
        for (const PitProof& pit : proof.pits) {
            const std::string room = lair::name(pit.room);
            text += fmt::format(
                "{} {} is a pit: {}", &pit == proof.pits.data() ? ". But" : ". And", room,
                std::visit([&](const auto& reason) { return why_pit(reason); }, pit.reason));
        }
        return fmt::format("{}{} {} must hit.", text, proof.pits.empty() ? ", so" : ". So",
                           name(proof.shot));
    }

private:
    /// "the howl in B1", "the howls in B1 and B2"
    std::string the(std::string_view warning, const RoomSet& rooms) const {
        return fmt::format("the {}{} in {}", warning, rooms.size() == 1 ? "" : "s",
                           rooms_named(rooms, "and", lists_));
    }

    std::string there_are() const {
        const int hazards = known_.rules.hazards;
        return hazards == 1 ? "there is only 1" : fmt::format("there are {}", hazards);
    }

    std::string why_clear(Silence silence, std::string_view room,
                          std::string_view conclusion) const {
        return fmt::format("{} has no {}, so {} {}.", lair::name(silence.witness), words_.warning,
                           room, conclusion);
    }

    std::string why_clear(const Counting& counting, std::string_view room,
                          std::string_view conclusion) const {
        const auto& needs = counting.needs;
        if (needs.empty()) {
            return fmt::format("This cave has no {}s, so {} {}.", words_.hazard, room, conclusion);
        }
        RoomSet warnings;
        for (const auto& need : needs) {
            warnings.insert(need.warning);
        }
        const auto all = spelled("the only one", "both", "all three", "all four", "all five");
        return fmt::format("{} {} a {}{}. That is {}, so {} {}.",
                           capitalised(the(words_.warning, warnings)),
                           needs.size() == 1 ? "needs" : "need", words_.hazard, places(needs),
                           needs.size() <= all.size() ? std::string(all.at(needs.size() - 1))
                                                      : fmt::format("all {}", needs.size()),
                           room, conclusion);
    }

    std::string places(const std::vector<Counting::Need>& needs) const {
        if (needs.size() == 1) {
            return ", in " + listed(needs.front().suspects, "or");
        }
        if (lists_ == Lists::Shortened && needs.size() > longest_list) {
            return " each, and no two can share one";
        }
        const bool pinned = std::all_of(needs.begin(), needs.end(),
                                        [](const auto& need) { return need.suspects.size() == 1; });
        std::vector<std::string> items;
        items.reserve(needs.size());
        for (const auto& need : needs) {
            items.push_back((pinned ? "" : "one in ") + listed(need.suspects, "or"));
        }
        return (pinned ? " each, in " : " each: ") + listed(items, "and");
    }

    std::string why_clear(const Cases& cases, std::string_view room,
                          std::string_view /*conclusion*/) const {
        const std::string spared =
            cases.lairs.empty()
                ? ""
                : fmt::format(" The Wumpus's room, {}, holds no pit.", listed(cases.lairs, "or"));
        return fmt::format(
            "{0} is not beside {1}.{2} A {3} in {0} would take {4} to explain these {5}s, and {6}.",
            room, the(words_.warning, cases.warnings), spared, words_.hazard,
            counted(cases.needed, words_.hazard), words_.warning, there_are());
    }

    static std::string why_pit(OnlySuspect only) {
        return fmt::format("no other room can explain the breeze in {}", lair::name(only.warning));
    }

    std::string why_pit(const NoRoomToSpare& /*reason*/) const {
        return fmt::format("only {} can still hold one, and {}",
                           counted(known_.rules.hazards, "room"), there_are());
    }

    std::string why_pit(const Cases& cases) const {
        return fmt::format("without it, {} would take {}, and {}", the("breeze", cases.warnings),
                           counted(cases.needed, "pit"), there_are());
    }

    const Knowledge& known_;
    const GameWords& words_;
    Lists lists_;
};

} // namespace

std::string rooms_named(const RoomSet& rooms, std::string_view conjunction, Lists lists) {
    if (lists == Lists::Shortened && rooms.size() > longest_list) {
        return fmt::format("the {} lit rooms", rooms.size());
    }
    return listed(rooms, conjunction);
}

Remark explain(const Knowledge& known, const Proof& proof, Lists lists) {
    Remark remark{std::visit(Explainer(known, lists), proof), {}};
    Spotlight& lit = remark.lit;
    lit.evidence = witnesses(proof);
    if (const auto* shot = std::get_if<ShotProof>(&proof)) {
        lit.safe = {shot->shot.from};
        lit.risky = shot->lairs;
        lit.shot = shot->shot;
        return remark;
    }
    lit.safe = {std::get<RoomProof>(proof).room};
    if (difficulty(proof) >= Difficulty::Counting) {
        lit.risky =
            ((lit.evidence & known.warned).neighbours() & read_clues(known).suspects) - lit.safe;
    }
    return remark;
}

} // namespace lair::text
