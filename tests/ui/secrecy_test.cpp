// What the screen shows must depend only on what the player has seen.
#include "ui/player.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

/// Another cave in which the player would know the same, if moving things at random finds one.
Cave twin_of(const Cave& cave, const Knowledge& known, Random& random) {
    const Rules& rules = known.rules;
    const RoomSet hidden = rules.rooms() - known.visited - rules.gems;
    Layout twin = cave.layout();
    for (int tries = 0; tries < 100; ++tries) {
        Layout layout = twin;
        layout.hazards.erase(random.one_of(layout.hazards));
        const bool moves_flood = layout.floods.meets(hidden);
        if (moves_flood) {
            layout.floods.erase(random.one_of(layout.floods & hidden));
        }
        const auto empty_room = [&] {
            return random.one_of(hidden - layout.hazards - layout.floods);
        };
        layout.hazards.insert(empty_room());
        if (moves_flood) {
            layout.floods.insert(empty_room());
        }
        layout.goal = empty_room();
        bool same = layout.told_at_first(rules).tallies == known.tallies;
        for (const Room room : known.visited) {
            same = same && layout.warnings_in(rules, room) == known.warnings_in(room);
        }
        twin = same ? layout : twin;
    }
    return {rules, twin};
}

/// Compares each frame that the full-screen loop could draw, until the picture is still.
int compare_frames(Player& one, Player& other) {
    constexpr ui::Duration frame_time{20};
    for (int frames = 0;; ++frames) {
        const ui::Frame frame = one.interface.draw(frames * frame_time);
        const ui::Frame twin = other.interface.draw(frames * frame_time);
        REQUIRE(frame.motion_length == twin.motion_length);
        REQUIRE(frame.canvas == twin.canvas);
        if (frames * frame_time >= frame.motion_length) {
            return frames;
        }
    }
}

} // namespace

TEST_CASE("two caves that gave the same warnings give the same frames, odds and hints") {
    Random random(10);
    int different_caves = 0;
    int moved_floods = 0;
    int moving_frames = 0;
    for (int round = 0; round < 10; ++round) {
        const Cave cave = round % 2 == 0 ? generate(random_rules(random, {7, 5}), 0, random.next())
                                         : random_twisted_cave(random, {7, 5});
        // A scout finds keys that leave the game going, and so fixes what the twin must share.
        std::vector<std::string> keys;
        Player scout;
        const auto retrace = [&] {
            scout.start(cave);
            for (const std::string& key : keys) {
                scout.press(key);
            }
        };
        for (const char* key : {"right", "up", "down", "tab", "left"}) {
            keys.emplace_back(key);
            retrace();
            if (scout.run->over()) {
                keys.pop_back();
            }
        }
        retrace();
        const Cave twin = twin_of(cave, scout.known(), random);
        different_caves += twin == cave ? 0 : 1;
        moved_floods += twin.layout().floods == cave.layout().floods ? 0 : 1;

        std::array<Player, 2> players;
        for (Player& player : players) {
            player.interface.resize(ui::least_window);
        }
        players[0].start(cave);
        players[1].start(twin);
        keys.insert(keys.end(), {"o", "i", "i", "i", "x right i", "esc ?"});
        if (cave.rules().has_wumpus()) {
            keys.emplace_back("esc f right");
        }
        for (const std::string& key : keys) {
            for (Player& player : players) {
                player.settings.style.own_background = round % 4 == 3;
                player.press(key);
                REQUIRE_FALSE(player.run->over());
            }
            moving_frames += compare_frames(players[0], players[1]);
        }
    }
    CHECK(different_caves >= 6);
    CHECK(moved_floods >= 2);
    CHECK(moving_frames > 50);
}

TEST_CASE("the doors, the routine, the veins' tallies and a chord show nothing that is hidden") {
    Plan plan = tiny_delve();
    Player scout;
    scout.start(plan);
    scout.press("1 tab");
    Random random(3);
    Cave& cave = plan.depths[0][0].cave;
    const Cave twin = twin_of(cave, scout.known(), random);
    REQUIRE(twin.layout().hazards != cave.layout().hazards);

    std::array<Player, 2> players;
    players[0].start(plan);
    cave = twin;
    players[1].start(plan);
    for (const char* key : {"right", "1", "tab", "c", "x", "o y", "i", "esc ?", "right right"}) {
        players[0].press(key);
        players[1].press(key);
        compare_frames(players[0], players[1]);
    }
}

TEST_CASE("a stone, a charm and a missed arrow show nothing but what they found") {
    std::array<Player, 2> players;
    Plan plan = tiny_expedition();
    plan.depths[0][0] = {cave_of("twists:/00w0/00p0/0p00")};
    players[0].start(plan);
    plan.depths[0][0] = {cave_of("twists:/000p/000w/0p00")};
    players[1].start(plan);
    SUBCASE("the stone, and then the pit") {
        for (const char* key : {"1", "t right t", "right", "y"}) {
            players[0].press(key);
            players[1].press(key);
            compare_frames(players[0], players[1]);
        }
    }
    SUBCASE("the miss") {
        for (Player& player : players) {
            player.press("1 f up enter");
        }
        CHECK(compare_frames(players[0], players[1]) > 0);
    }
    CHECK(players[0].run->pack().charms == 0);
}

} // namespace lair::test
