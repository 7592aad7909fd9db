#include "app/session.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

namespace lair::test {
namespace {

struct SessionHome : Sandbox {
    app::Folders folders{state(), config(), home() / "world"};

    Date today = parse_date("2031-02-28").value();

    SessionHome() { ::unsetenv("NO_COLOR"); }

    app::Session open(const app::StyleFlags& flags = {}) const {
        return {folders, flags, app::NewGames::Kept, [this] { return today; }};
    }

    /// The settings at the next start, without flags.
    Settings remembered() const { return open().settings(); }
};

} // namespace

TEST_CASE_FIXTURE(SessionHome, "choices are remembered, and flags are not") {
    app::Session session =
        open({.keys = KeyScheme::Vi, .ascii = true, .no_animation = true, .speech = true});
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
    app::Session first = open();
    app::Session second = open();
    first.settings().style.keys = KeyScheme::Vi;
    first.settings().custom[0].rules.twists = {Twist::Echo};
    first.settings().lessons_and_tips_done.insert("howl");
    first.write_files();
    second.settings().style.mouse = false;
    second.settings().lessons_and_tips_done.insert("marks");
    second.write_files();

    CHECK(remembered().style == Style{.keys = KeyScheme::Vi, .mouse = false});
    CHECK(remembered().custom[0].rules.twisted());
    CHECK(remembered().lessons_and_tips_done.size() == 2);
}

TEST_CASE_FIXTURE(SessionHome, "asking for a Daily Expedition that is under way continues it") {
    app::Session session = open();
    session.carry_out(Order::expedition(today));
    session.run()->act(OpenDoor{2});
    session.carry_out(OpenMenu{});
    session.carry_out(Order::expedition(today));
    CHECK(session.run()->counts_for_bests());
    CHECK(session.run()->phase() == Phase::Cave);
}

TEST_CASE_FIXTURE(SessionHome, "a menu that stood open over midnight starts the new day's Daily") {
    app::Session session = open();
    for (const Mode mode : {Mode::Daily, Mode::DailyExpedition}) {
        const Date opened = session.lobby().today;
        today = std::chrono::sys_days(opened) + std::chrono::days(1);
        session.carry_out(Order::standard(GameId::Wumpus, mode));
        CHECK(session.run()->order().date() == today);
        CHECK(session.run()->counts_for_bests());
    }
}

TEST_CASE_FIXTURE(SessionHome, "a second copy is refused the Daily Expedition that is in play") {
    app::Session first = open();
    app::Session second = open();
    first.carry_out(Order::expedition(Today{}));
    second.carry_out(Order::expedition(Today{}));
    CHECK(second.run() == nullptr);
    CHECK(has(second.notices().take().at(0), "another copy is playing it"));
    CHECK(records("playing").size() == 1);

    first.close();
    second.carry_out(Order::expedition(Today{}));
    CHECK(second.run()->counts_for_bests());
}

TEST_CASE_FIXTURE(SessionHome, "the ranked Daily is continued, though a second try is newer") {
    app::Session session = open();
    session.carry_out(Order::expedition(Today{}));
    session.begin(make_plan(Order::expedition(Today{}), 0, today));
    REQUIRE(session.run()->origin() == Origin::RepeatedDaily);
    session.carry_out(Order::expedition(Today{}));
    CHECK(session.run()->counts_for_bests());
}

TEST_CASE_FIXTURE(SessionHome, "settings are written through a link") {
    write("dotfiles/lair", test_file("data/v1/settings"));
    create_directories(config());
    create_symlink("../../dotfiles/lair", config() / "settings");
    app::Session session = open();
    session.settings().style.keys = KeyScheme::Wasd;
    session.close();
    CHECK(is_symlink(config() / "settings"));
    CHECK(has(read("dotfiles/lair"), "keys wasd\nascii yes\n"));
}

TEST_CASE_FIXTURE(SessionHome, "NO_COLOR turns colour off, until the player turns it on") {
    write(config() / "settings", "lair settings 1\ncolor yes\n");
    ::setenv("NO_COLOR", "1", 1);
    app::Session session = open();
    CHECK_FALSE(session.settings().style.color);
    session.settings().game = GameId::Wumpus;
    session.write_files();
    CHECK(has(read(config() / "settings"), "color yes\n"));

    session.settings().style.color = true;
    session.write_files();
    CHECK(remembered().style.color);
    CHECK_FALSE(open({.no_color = true}).settings().style.color);

    session.settings().style.color = false;
    session.write_files();
    CHECK_FALSE(remembered().style.color);
    ::unsetenv("NO_COLOR");
}

TEST_CASE_FIXTURE(SessionHome, "damaged or newer settings are named, and left as they are") {
    for (const std::string text : {"lair settings 1\nkeys emacs\n", "lair settings 5\n", ""}) {
        const Path path = write(config() / "settings", text);
        app::Session session = open();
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
    app::Session session = open();
    CHECK(session.lobby().scores == Scores{});
    session.carry_out(Order::standard(GameId::Wumpus, Mode::Classic));
    session.run()->give_up();
    const auto notices = session.notices().take();
    REQUIRE(notices.size() == 1);
    CHECK(has(notices[0], "move the file away"));
}

TEST_CASE_FIXTURE(SessionHome, "the world file waits until the front end has drawn") {
    app::Session session = open();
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
    app::Session session = open();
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
    app::Session session = open();
    session.carry_out(
        Order::standard(GameId::Wumpus, Mode::Daily, parse_date("2999-01-01").value()));
    CHECK_FALSE(session.run()->counts_for_bests());
    session.carry_out(Order::standard(GameId::Wumpus, Mode::Daily, today));
    CHECK(session.run()->counts_for_bests());
}

TEST_CASE_FIXTURE(SessionHome, "a Daily Expedition is continued, scored and shared") {
    app::Session session = open();
    session.carry_out(Order::expedition(today));
    session.carry_out(OpenMenu{});
    CHECK(session.lobby().saved.at(0).order == Order::expedition(today));
    session.resume_latest();
    session.run()->act(OpenDoor{1});
    CHECK_FALSE(session.share_line());
    session.run()->give_up();

    session.carry_out(Order::standard(GameId::Wumpus, Mode::Classic));
    session.close();
    CHECK(has(session.share_line().value(), name(today)));
    CHECK(session.lobby().scores.of({}, Mode::DailyExpedition).played == 1);
    CHECK(session.lobby().scores.of({}, Mode::DailyExpedition).last_daily.value().date == today);
}

} // namespace lair::test
