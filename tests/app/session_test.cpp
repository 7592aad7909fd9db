#include "app/session.hpp"
#include "app/system.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace lair::test {
namespace {

struct SessionHome : Sandbox {
    app::Folders folders{state(), config(), home() / "world"};

    SessionHome() { ::unsetenv("NO_COLOR"); }

    /// The settings at the next start, without flags.
    Settings remembered() const { return app::Session(folders, {}, true).settings(); }
};

} // namespace

TEST_CASE_FIXTURE(SessionHome, "choices are remembered, and flags are not") {
    app::Session session(
        folders, {.keys = KeyScheme::Vi, .ascii = true, .no_animation = true, .speech = true},
        true);
    CHECK(session.settings().style ==
          Style{.keys = KeyScheme::Vi, .ascii = true, .animation = false, .speech = true});
    session.settings().game = GameId::Wumpus;
    session.settings().style.color = false;
    session.write_files();
    CHECK(remembered().game == GameId::Wumpus);
    CHECK(remembered().style == Style{.color = false});

    session.settings().always_speech = true;
    session.write_files();
    CHECK(remembered().style.speech);
}

TEST_CASE_FIXTURE(SessionHome, "two copies each write only the settings that they changed") {
    app::Session first(folders, {}, true);
    app::Session second(folders, {}, true);
    first.settings().style.keys = KeyScheme::Vi;
    first.settings().custom[0].rules.twists = {Twist::Echo};
    first.settings().lessons_done.insert("howl");
    first.write_files();
    second.settings().style.mouse = false;
    second.settings().lessons_done.insert("marks");
    second.write_files();

    CHECK(remembered().style == Style{.keys = KeyScheme::Vi, .mouse = false});
    CHECK(remembered().custom[0].rules.twisted());
    CHECK(remembered().lessons_done.size() == 2);
}

TEST_CASE_FIXTURE(SessionHome, "asking for a Daily Expedition that is under way continues it") {
    app::Session session(folders, {}, true);
    session.carry_out(Order::expedition(app::today()));
    session.run()->act(OpenDoor{2});
    session.carry_out(OpenMenu{});
    session.carry_out(Order::expedition(app::today()));
    CHECK(session.run()->ranked());
    CHECK(session.run()->phase() == Phase::Cave);
}

TEST_CASE_FIXTURE(SessionHome, "settings are written through a link") {
    write("dotfiles/lair", test_file("data/v1/settings"));
    create_directories(config());
    create_symlink("../../dotfiles/lair", config() / "settings");
    app::Session session(folders, {}, true);
    session.settings().style.keys = KeyScheme::Wasd;
    session.close();
    CHECK(is_symlink(config() / "settings"));
    CHECK(has(read("dotfiles/lair"), "keys wasd\nascii yes\n"));
}

TEST_CASE_FIXTURE(SessionHome, "NO_COLOR turns colour off, until the player turns it on") {
    write(config() / "settings", "lair settings 1\ncolor yes\n");
    ::setenv("NO_COLOR", "1", 1);
    app::Session session(folders, {}, true);
    CHECK_FALSE(session.settings().style.color);
    session.settings().game = GameId::Wumpus;
    session.write_files();
    CHECK(has(read(config() / "settings"), "color yes\n"));

    session.settings().style.color = true;
    session.write_files();
    CHECK(remembered().style.color);
    CHECK_FALSE(app::Session(folders, {.no_color = true}, true).settings().style.color);

    session.settings().style.color = false;
    session.write_files();
    CHECK_FALSE(remembered().style.color);
    ::unsetenv("NO_COLOR");
}

TEST_CASE_FIXTURE(SessionHome, "damaged or newer settings are named, and left as they are") {
    for (const std::string text : {"lair settings 1\nkeys emacs\n", "lair settings 3\n", ""}) {
        const Path path = write(config() / "settings", text);
        app::Session session(folders, {}, true);
        CHECK(session.settings() == Settings{});
        session.settings().style.ascii = true;
        session.write_files();
        const auto notices = session.notices().take();
        REQUIRE(notices.size() == 1);
        CHECK(has(notices[0], path.string()));
        CHECK(read(path) == text);
    }
}

TEST_CASE_FIXTURE(SessionHome, "the menu opens despite damaged scores, and says so once") {
    write(state() / "scores", "junk");
    app::Session session(folders, {}, true);
    CHECK(session.lobby().scores == Scores{});
    session.carry_out(Order::standard(GameId::Wumpus, Mode::Classic));
    session.run()->give_up();
    const auto notices = session.notices().take();
    REQUIRE(notices.size() == 1);
    CHECK(has(notices[0], "move the file away"));
}

TEST_CASE_FIXTURE(SessionHome, "the world file waits until the front end has drawn") {
    app::Session session(folders, {}, true);
    session.carry_out(Order::standard(GameId::Monsters, Mode::Classic));
    CHECK_FALSE(exists(home() / "world"));
    session.write_files();
    session.run()->give_up();
    CHECK(cave_of(read("world")) == session.run()->game().revealed());

    write("world", "mine");
    Order twisted = Order::standard(GameId::Monsters, Mode::Custom);
    twisted.rules.twists = {Twist::Echo};
    for (const Request& request : {Request(Retry{}), Request(twisted), Request(Order::expedition()),
                                   Request(Order::standard(GameId::Monsters, Mode::Descent))}) {
        session.carry_out(request);
        session.write_files();
        CHECK(read("world") == "mine");
    }
}

TEST_CASE_FIXTURE(SessionHome, "a retry is the same cave, and a failed search changes nothing") {
    app::Session session(folders, {}, true);
    session.carry_out(Order::standard(GameId::Monsters, Mode::Classic));
    session.run()->give_up();
    const Cave cave = session.run()->game().revealed();

    const Order impossible{Mode::Custom, {GameId::Monsters, Size{4, 4}, 1}, 9};
    CHECK_THROWS_AS(session.carry_out(impossible), SearchFailed);
    session.carry_out(Retry{});
    CHECK(session.run()->origin() == Origin::Retry);
    session.carry_out(OpenMenu{});
    session.carry_out(Abandon{session.lobby().saved.at(0).id});
    CHECK(session.run()->game().revealed() == cave);
    CHECK(session.lobby().scores.of(GameId::Monsters, Mode::Classic).played == 2);
}

TEST_CASE_FIXTURE(SessionHome, "only today's Daily is ranked") {
    app::Session session(folders, {}, true);
    session.carry_out(
        Order::standard(GameId::Wumpus, Mode::Daily, parse_date("2999-01-01").value()));
    CHECK_FALSE(session.run()->ranked());
    session.carry_out(Order::standard(GameId::Wumpus, Mode::Daily, app::today()));
    CHECK(session.run()->ranked());
}

TEST_CASE_FIXTURE(SessionHome, "a Daily Expedition is continued, scored and shared") {
    app::Session session(folders, {}, true);
    session.carry_out(Order::expedition(app::today()));
    session.carry_out(OpenMenu{});
    CHECK(session.lobby().daily_under_way() != nullptr);
    session.resume_latest();
    session.run()->act(OpenDoor{1});
    CHECK_FALSE(session.share_line());
    session.run()->give_up();

    session.carry_out(Order::standard(GameId::Wumpus, Mode::Classic));
    session.close();
    CHECK(has(session.share_line().value(), name(app::today())));
    CHECK(session.lobby().scores.of({}, Mode::DailyExpedition).played == 1);
    CHECK(session.lobby().scores.last_daily.value().date == app::today());
}

} // namespace lair::test
