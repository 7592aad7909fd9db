// What the menu opens on, and its offer to play the user's own monstersworld.txt.
#include "app/session.hpp"
#include "support/caves.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

constexpr std::string_view own_cave = "P G 0 0\n0 0 0 0\nM M M 0\n0 0 0 0\n";

struct FirstGame : Sandbox {
    app::Session open_session() {
        const app::Folders folders{.state = state(),
                                   .config = home() / "config",
                                   .world_file = home() / "monstersworld.txt"};
        return {folders, {}, app::NewGames::Kept};
    }
};

} // namespace

TEST_CASE_FIXTURE(FirstGame, "a newcomer who changes a setting still has no last mode") {
    app::Session session = open_session();
    session.settings().style.mouse = false;
    session.close();
    CHECK_FALSE(open_session().settings().style.mouse);
    CHECK_FALSE(open_session().settings().mode);
}

TEST_CASE_FIXTURE(FirstGame, "the game, the mode and the rank that were played last are stored") {
    app::Session session = open_session();
    session.carry_out(Order::standard(GameId::Wumpus, Mode::Classic));
    session.write_files();
    CHECK(open_session().settings().mode == Mode::Classic);

    session.carry_out(Order::expedition(Seed{1}));
    session.close();
    CHECK(open_session().settings().mode == Mode::Expedition);
    CHECK(open_session().settings().game == GameId::Wumpus);
}

TEST_CASE_FIXTURE(FirstGame, "a world file is offered only if it is the user's own") {
    app::Session session = open_session();
    CHECK_FALSE(session.lobby().has_own_world);
    session.carry_out(Order::standard(GameId::Monsters, Mode::Classic));
    session.close();
    REQUIRE(store::is_there(home() / "monstersworld.txt"));
    CHECK_FALSE(session.lobby().has_own_world);
    write("monstersworld.txt", own_cave);
    CHECK(session.lobby().has_own_world);
}

TEST_CASE_FIXTURE(FirstGame, "the user's own cave is played, and nothing is written beside it") {
    write("monstersworld.txt", own_cave);
    app::Session session = open_session();
    CHECK(session.lobby().has_own_world);
    session.carry_out(PlayOwnWorld{});
    REQUIRE(session.run() != nullptr);
    CHECK(std::holds_alternative<FromWorldFile>(session.run()->order().seed_source));
    session.close();
    CHECK_FALSE(session.settings().mode);
    CHECK(read("monstersworld.txt") == own_cave);
    CHECK_FALSE(store::is_there(home() / ".monstersworld.txt.lair"));
}

TEST_CASE_FIXTURE(FirstGame, "an own world file that holds no cave gives its error as a notice") {
    write("monstersworld.txt", "my shopping list\n");
    app::Session session = open_session();
    session.carry_out(PlayOwnWorld{});
    CHECK(session.run() == nullptr);
    const auto notices = session.notices().take();
    REQUIRE(notices.size() == 1);
    CHECK(has(notices.front(), "monstersworld.txt"));
}

TEST_CASE_FIXTURE(FirstGame, "line mode's menu offers the user's own cave last") {
    write("monstersworld.txt", own_cave);
    const Finished done = shell("lair", "10\nd\n");
    CHECK(has(done.out, "Your own cave"));
    CHECK(has(done.out, "Review that game"));
}

} // namespace lair::test
