#include "lair/app/session.hpp"
#include "lair/store/settings_file.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE_FIXTURE(Sandbox, "choices are remembered, and flags are not") {
    {
        app::Session session({state(), config(), {}}, {KeyScheme::Vi, true, false}, true);
        CHECK(session.settings().style == Style{KeyScheme::Vi, true, true});
        session.settings().game = GameId::Wumpus;
        session.settings().style.color = false;
        session.save_settings();
    }
    app::Session next({state(), config(), {}}, {}, true);
    CHECK(next.settings().game == GameId::Wumpus);
    CHECK(next.settings().style == Style{KeyScheme::Own, false, false});
}

TEST_CASE_FIXTURE(Sandbox,
                  "damaged or newer settings are named, left as they are, and done without") {
    for (const std::string text : {"lair settings 1\nkeys emacs\n", "lair settings 2\n", ""}) {
        const Path path = write(config() / "settings", text);
        app::Session session({state(), config(), {}}, {}, true);
        CHECK(session.settings() == Settings{});
        session.settings().style.ascii = true;
        session.save_settings();
        const auto notices = session.take_notices();
        REQUIRE(notices.size() == 1);
        CHECK(has(notices[0], path.string()));
        CHECK(read(path) == text);
    }
}

TEST_CASE_FIXTURE(Sandbox,
                  "a retry is the same cave as practice, and a failed search changes nothing") {
    app::Session session({state(), config(), home() / "world"}, {}, true);
    session.carry_out(Order::standard(GameId::Monsters, Mode::Classic));
    session.run()->give_up();
    const Cave cave = session.run()->game().revealed();
    CHECK(cave_of(read("world")) == cave);

    const Order impossible{Mode::Custom, {GameId::Monsters, largest_cave, 1}, 9, {}, {}};
    CHECK_THROWS_AS(session.carry_out(impossible), SearchFailed);
    session.carry_out(Retry{});
    CHECK(session.run()->setup().origin == Origin::Retry);
    session.carry_out(OpenMenu{});
    session.carry_out(Abandon{session.lobby().saved.at(0).id});
    CHECK(session.run()->game().revealed() == cave);
    CHECK(session.lobby().scores.of(GameId::Monsters, Mode::Classic).played == 2);
}

} // namespace lair::test
