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
        std::string no_hazard =
            std::visit([&](const auto& reason) { return why_clear(reason, room, conclusion); },
                       proof.no_hazard);
        if (!proof.no_wumpus) {
            return no_hazard;
        }
        if (proof.wumpus_room) {
            return fmt::format("The Wumpus can only be in {}, so no pit is there. {}",
                               lair::name(*proof.wumpus_room), no_hazard);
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
            "You have smelled no stench, so the Wumpus is not beside any visited room";
        if (!proof.stenches.empty()) {
            text = "The Wumpus is beside " + the("stench", proof.stenches);
            if (!proof.fresh.empty()) {
                text += fmt::format(", but not beside {}, where there is none",
                                    listed(proof.fresh, "or"));
            }
        }
        return fmt::format("{}. Of the unexplored rooms, that leaves {}{}, so {} must hit.", text,
                           proof.lairs.size() == 1 ? "only " : "",
                           rooms_named(proof.lairs, "and", lists_), name(proof.shot));
    }

private:
    /// "the howl in B1", "the howls in B1 and B2"
    std::string the(std::string_view warning, const RoomSet& rooms) const {
        const std::string_view plural = warning.ends_with("ch") ? "es" : "s";
        if (lists_ == Lists::Shortened && rooms.size() > longest_list) {
            return fmt::format("the {} lit {}{}", rooms.size(), warning, plural);
        }
        return fmt::format("the {}{} in {}", warning, rooms.size() == 1 ? "" : plural,
                           listed(rooms, "and"));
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

        const auto all = spelled("the only one", "both", "all three", "all four", "all five",
                                 "all six", "all seven", "all eight", "all nine", "all ten");
        return fmt::format("{} {} a {}{}. That is {}, so {} {}.",
                           capitalised(the(words_.warning, counting.warnings())),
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
        return fmt::format("{0} is not beside {1}. A {2} in {0} would take {3} to explain these "
                           "{4}s, and there are {5}.",
                           room, the(words_.warning, cases.warnings), words_.hazard,
                           counted(cases.needed, words_.hazard), words_.warning,
                           known_.rules.hazards);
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
