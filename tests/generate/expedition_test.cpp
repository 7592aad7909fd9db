// What a Novice's Expedition promises, checked on a few seeds.
#include "expeditions.hpp"
#include "lair/generate/grade.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/reason/proof.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace lair::test {
namespace {

std::vector<std::vector<Depth>> some_expeditions() {
    return {expedition_of(0, Rank::Novice), expedition_of(1, Rank::Novice),
            expedition_of(christmas_seed, Rank::Novice)};
}

/// The twists and floods of a cave.
std::set<std::string_view> ideas_in(const Rules& rules) {
    std::set<std::string_view> ideas;
    for (const Twist twist : all_twists) {
        if (rules.twists.contains(twist)) {
            ideas.insert(spelling(twist));
        }
    }
    if (rules.floods > 0) {
        ideas.insert("floods");
    }
    return ideas;
}

} // namespace

TEST_CASE("each depth has a safe door and a rich one, to different games, with rock in both") {
    constexpr std::array least_grades{1, 2, 3, 3, 4, 5, 6};
    for (const auto& depths : some_expeditions()) {
        REQUIRE(depths.size() == run_depths);
        for (std::size_t depth = 0; depth < depths.size(); ++depth) {
            const Door& safe = depths[depth].at(0);
            const Door& rich = depths[depth].at(1);
            CHECK(safe.cave.rules().game != rich.cave.rules().game);
            CHECK(safe.cave.rules().gems.size() == 1);
            CHECK(safe.plaque.gift.stones + safe.plaque.gift.charms == 1);
            CHECK_FALSE(safe.plaque.hoard);
            CHECK(rich.cave.rules().gems.size() == 3);
            CHECK(rich.plaque.gift == Pack{});
            CHECK(rich.plaque.hoard == (depth >= 3));
            for (const Door& door : depths[depth]) {
                CHECK_FALSE(door.cave.rules().map.rock().empty());
                CHECK(grade(door.cave.rules(), door.cave.layout()) >= least_grades.at(depth));
            }
        }
    }
}

TEST_CASE("whichever doors are taken, a cave has at most one new idea, and a run three twists") {
    for (const auto& depths : some_expeditions()) {
        std::set<std::string_view> surely_met;
        std::set<std::string_view> offered;
        for (const Depth& doors : depths) {
            const auto safe = ideas_in(doors[0].cave.rules());
            const auto rich = ideas_in(doors[1].cave.rules());
            for (const auto& ideas : {safe, rich}) {
                CHECK(std::ranges::count_if(
                          ideas, [&](auto idea) { return !surely_met.contains(idea); }) <= 1);
                offered.insert(ideas.begin(), ideas.end());
            }
            std::ranges::set_intersection(safe, rich, std::inserter(surely_met, surely_met.end()));
        }
        offered.erase("floods");
        CHECK(offered.size() >= 3);
    }
}

TEST_CASE("hints win every cave with no gamble, tool or proof by cases, and leave just a hoard") {
    for (const auto& depths : some_expeditions()) {
        for (const Depth& doors : depths) {
            for (const Door& door : doors) {
                const Attempt attempt = played_by_hints(door, Rank::Novice);
                CHECK(attempt.verdict() == Verdict::WonByReasoning);
                CHECK(attempt.game().pack() == traits_of(Mode::Expedition).first_pack);
                for (const Decision& decision : attempt.decisions()) {
                    CHECK((decision.known.won ||
                           difficulty(prove(decision.known, decision.move)) != Reason::Cases));
                }
                const Rules& rules = door.cave.rules();
                const RoomSet left = attempt.known().gems_left();
                CHECK(left.size() == (door.plaque.hoard ? 1 : 0));
                CHECK(left.within(
                    rules.map.joined(rules.start(), rules.rooms() - door.cave.layout().hazards)));
            }
        }
    }
}

TEST_CASE("no position of an Expedition is too tangled to count") {
    Random random(3);
    for (const auto& depths : some_expeditions()) {
        for (const Depth& doors : depths) {
            for (const Door& door : doors) {
                for (const auto& positions :
                     {advised_positions(door.cave), wandered_positions(door.cave, random),
                      reckless_positions(door.cave, random)}) {
                    CHECK(std::ranges::all_of(positions, [](const Knowledge& known) {
                        return Odds::within_budget(known).has_value();
                    }));
                }
            }
        }
    }
}

} // namespace lair::test
