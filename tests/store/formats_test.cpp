// The files in tests/data/v1 to v4 are never edited: every later release must open them as
// they are.
#include "lair/store/settings_file.hpp"
#include "store/home.hpp"
#include "store/ledger.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

std::string record_error(const std::string& text) {
    return error_of([&] { store::parse_record(text); });
}

std::string with(std::string text, std::string_view old, std::string_view replacement) {
    return text.replace(text.find(old), old.size(), replacement);
}

std::string plan_of(const std::string& record) {
    return record.substr(0, record.find("\nplay\n")) + "\nplay\n";
}

/// Returns a stored text with the newest version in its first line.
std::string in_newest_version(std::string text) {
    text.at(text.find('\n') - 1) = '4';
    return text;
}

void check_written_whole(const Settings& settings) {
    const std::string written = store::format_settings(settings);
    CHECK(written.starts_with("lair settings 4\n"));
    CHECK(store::parse_settings(written) == settings);
}

} // namespace

TEST_CASE("version 1 records open") {
    const Run unfinished = store::load_record(test_path("data/v1/unfinished.lair"));
    CHECK(unfinished.order().seed() == UINT64_MAX);
    CHECK(unfinished.order().least_grade == 1);
    CHECK(unfinished.origin() == Origin::TypedSeed);
    CHECK(unfinished.game().steps() == 3);
    CHECK(unfinished.known().player == room("A2"));
    CHECK(unfinished.attempt().marks()[room("C1")] == Mark::Hazard);
    CHECK(unfinished.attempt().marks()[room("B1")] == Mark::None);
    CHECK(unfinished.helped());

    const Run lost = store::load_record(test_path("data/v1/lost.lair"));
    CHECK(lost.order().rules == short_arrow_wumpus);
    CHECK(lost.game().ending().value().fate == Fate::Missed);

    const Run daily = store::load_record(test_path("data/v1/daily.lair"));
    CHECK(daily.order().date() == parse_date("2026-12-25"));
    CHECK(daily.depth() == 2);
    CHECK(daily.game().ending().value().fate == Fate::GaveUp);
}

TEST_CASE("version 2 records open") {
    const Run twisted = store::load_record(test_path("data/v2/twisted.lair"));
    CHECK(twisted.game().revealed() == sample("echo-corners.txt"));
    CHECK(twisted.order().seed_source == SeedSource(FromWorldFile{}));
    CHECK(twisted.won());

    const Run climbed = store::load_record(test_path("data/v2/daily-expedition.lair"));
    CHECK(climbed.order() == Order::expedition(parse_date("2026-12-25").value()));
    CHECK(climbed.climbed_out());
    CHECK(climbed.caves_won() == 2);

    const Run under_way = store::load_record(test_path("data/v2/expedition.lair"));
    CHECK(under_way.order() == Order::expedition(Seed{7}));
    CHECK(under_way.phase() == Phase::Cave);
    CHECK(under_way.depth() == 2);
    CHECK(under_way.attempt().door_number() == 2);
    CHECK(under_way.known().cleared.size() + under_way.known().found.size() == 1);
}

TEST_CASE("a plan is written as it was read, but in the newest version") {
    for (const std::string file :
         {"v1/unfinished", "v1/lost", "v1/daily", "v2/twisted", "v2/expedition",
          "v2/daily-expedition", "v3/veins", "v3/daily-hunter"}) {
        const std::string text = plan_of(test_file("data/" + file + ".lair"));
        Run run = store::parse_record(text).run;
        run.give_up();
        Plan plan = run.retry();
        plan.origin = run.origin();
        CHECK(store::format_plan(plan) == in_newest_version(text));
    }
}

TEST_CASE("a record holds all fourteen caves of an Expedition, and their names stay text") {
    Plan plan = make_plan(Order::expedition(), 3, {});
    const auto reloaded = [&] {
        Run run = store::parse_record(store::format_plan(plan)).run;
        run.give_up();
        return run.retry().depths;
    };
    CHECK(reloaded() == plan.depths);
    plan.depths[0][0].plaque.name = "#1\nplay\x1b[2J";
    CHECK(reloaded()[0][0].plaque.name == "#1\\x0aplay\\x1b[2J");
}

TEST_CASE("version 1 scores and settings open") {
    const store::Ledger ledger = store::parse_scores(test_file("data/v1/scores"));
    CHECK(ledger.scores.of(GameId::Monsters, Mode::Classic) == Totals{12, 7, 3, 1, 2, 4, 50, 0, 0});
    CHECK(ledger.scores.of(GameId::Wumpus, Mode::Descent).deepest_steps == 311);
    CHECK(store::format_scores(ledger) == in_newest_version(test_file("data/v1/scores")));

    const Settings settings = store::parse_settings(test_file("data/v1/settings"));
    CHECK(settings.style == Style{.keys = KeyScheme::Vi, .ascii = true, .color = false});
    CHECK(settings.game == GameId::Wumpus);
    CHECK(settings.mode == Mode::Custom);
    CHECK(settings.custom[1].rules == Rules{GameId::Wumpus, Size{20, 12}, 60, Arrow::Adjacent});
    CHECK(settings.custom[1].least_grade == 2);
    check_written_whole(settings);
}

TEST_CASE("version 2 scores and settings open") {
    const store::Ledger ledger = store::parse_scores(test_file("data/v2/scores"));
    CHECK(ledger.scores.of(GameId::Monsters, Mode::Classic).played == 12);
    CHECK(ledger.scores.of({}, Mode::Expedition) == Totals{5, 1, 1, 2, 0, 1, 31, 8, 402});
    CHECK(ledger.scores.of({}, Mode::DailyExpedition).played == 3);
    CHECK(ledger.scores.of({}, Mode::DailyExpedition).last_daily ==
          DailyResult{parse_date("2026-12-25").value(), 6, 2, 3});
    CHECK(store::format_scores(ledger) == in_newest_version(test_file("data/v2/scores")));

    const Settings settings = store::parse_settings(test_file("data/v2/settings"));
    CHECK(settings.style ==
          Style{.animation = false, .mouse = false, .own_background = true, .speech = true});
    CHECK(settings.insists_on_color);
    CHECK(settings.mode == Mode::Expedition);
    CHECK(settings.custom[0].rules.twists == Twists{Twist::Echo, Twist::Corners});
    CHECK(settings.lessons_and_tips_done ==
          decltype(settings.lessons_and_tips_done){"howl", "silence"});
    check_written_whole(settings);
}

TEST_CASE("version 3 records, scores and settings open") {
    const Run veins = store::load_record(test_path("data/v3/veins.lair"));
    CHECK(veins.known().rules == sample("veins.txt").rules());
    CHECK(veins.known().tallies.size() == 3);

    const Run hunter = store::load_record(test_path("data/v3/daily-hunter.lair"));
    CHECK(hunter.order() == Order::expedition(parse_date("2026-12-25").value(), Rank::Hunter));
    CHECK(hunter.attempt().plaque().knots == 2);
    CHECK(hunter.retry().depths.back().back().plaque.lair);

    const store::Ledger ledger = store::parse_scores(test_file("data/v3/scores"));
    CHECK(ledger.scores.of({}, Mode::DailyHunter).last_daily.has_value());
    CHECK(store::format_scores(ledger) == in_newest_version(test_file("data/v3/scores")));

    const Settings settings = store::parse_settings(test_file("data/v3/settings"));
    CHECK(settings.mode == Mode::Master);
    CHECK(settings.custom[1].rules.twists == Twists{Twist::Echo, Twist::Veins});
    check_written_whole(settings);
}

TEST_CASE("version 4 records, scores and settings open") {
    const Run sage = store::load_record(test_path("data/v4/sage.lair"));
    CHECK(sage.order() == Order::expedition(Seed{7}, Rank::Sage));
    CHECK(sage.won());
    CHECK(sage.verdict() == Verdict::WonByReasoning);
    CHECK(sage.attempt().plaque().lair);

    const store::Ledger ledger = store::parse_scores(test_file("data/v4/scores"));
    CHECK(ledger.scores.has_won(Rank::Sage));
    CHECK(ledger.scores.best_at(Rank::Sage) == 41);
    CHECK(ledger.scores.of({}, Mode::DailySage).last_daily ==
          DailyResult{parse_date("2026-12-25").value(), 2, 1, 1});
    CHECK(store::format_scores(ledger) == test_file("data/v4/scores"));

    const Settings settings = store::parse_settings(test_file("data/v4/settings"));
    CHECK(settings.mode == Mode::Sage);
    CHECK(settings.style.color_depth != Style{}.color_depth);
    CHECK(store::format_settings(settings) == test_file("data/v4/settings"));
}

TEST_CASE("the settings file has a line for every setting, but no mode until one is played") {
    CHECK(store::format_settings(Settings{}) == "lair settings 4\n"
                                                "keys own\n"
                                                "color-depth automatic\n"
                                                "ascii no\n"
                                                "color yes\n"
                                                "own-background no\n"
                                                "animation yes\n"
                                                "mouse yes\n"
                                                "speech no\n"
                                                "game monsters\n"
                                                "custom monsters 4x4 3 line any\n"
                                                "custom wumpus 6x4 4 line any\n");
}

TEST_CASE_FIXTURE(Home, "an unfinished record of each version resumes, goes on and is counted") {
    for (const std::string file : {"v1/unfinished", "v2/expedition", "v3/veins"}) {
        CAPTURE(file);
        std::string old_text = test_file("data/" + file + ".lair");
        if (store::parse_record(old_text).run.over()) {
            old_text = plan_of(old_text);
        }
        const Path path = sandbox.write(state / "playing/old.lair", old_text);

        archive.resume("old").act(parse_action("mark B2 unsure").value());
        CHECK(sandbox.read(path) == old_text + "mark B2 unsure\n");

        Run run = archive.resume("old");
        CHECK(run.attempt().marks()[room("B2")] == Mark::Unsure);
        run.give_up();
        CHECK(store::load_record(archive.latest_finished().value()).over());
        CHECK(archive.scores().of(run.order().rules.game, run.mode()).played == 1);
    }
    CHECK(notices.empty());
}

TEST_CASE("UTF-16 keeps every character, and is refused if half of a pair is missing") {
    const auto lesson_named = [](const std::string& units) {
        return utf16("lair settings 3\nlesson a//") + units;
    };
    const std::string first_half = "\x3D\xD8";
    const std::string second_half = "\x01\xDE";
    CHECK(store::parse_settings(lesson_named("\x91\x25" + first_half + second_half))
              .lessons_and_tips_done.contains("a//\u2591\U0001F601"));
    for (const std::string& broken : {first_half, second_half, first_half + first_half}) {
        CHECK(has(error_of([&] { store::parse_settings(lesson_named(broken)); }),
                  "cannot read this UTF-16"));
    }
}

TEST_CASE("a record torn at any byte of its last line resumes from the line before") {
    const std::string whole = test_file("data/v1/unfinished.lair");
    const std::string line = "move right\n";
    for (std::size_t length = 0; length < line.size(); ++length) {
        const store::Replay replay = store::parse_record(whole + line.substr(0, length));
        CHECK(replay.run.game().steps() == 3);
        CHECK(replay.text == whole);
    }
}

TEST_CASE("a death stands without its final newline") {
    std::string text = test_file("data/v1/lost.lair");
    text.pop_back();
    CHECK(store::parse_record(text).run.over());
}

TEST_CASE("a record cut at any byte before its actions is called cut short") {
    for (const char* file : {"data/v1/daily.lair", "data/v2/expedition.lair"}) {
        const std::string plan = plan_of(test_file(file));
        for (std::size_t length = 1; length < plan.size(); ++length) {
            CHECK(record_error(plan.substr(0, length)) == "the record is cut short");
        }
    }
}

TEST_CASE("stored files open as Notepad saves them, and with comments") {
    const std::string lost = test_file("data/v1/lost.lair");
    for (const std::string& saved :
         {utf16(lost), utf16(lost, true), "\uFEFF" + lost, "# Ada's homework\n" + lost,
          with(lost, "\nplay\n", "\r\n# Here I go.\r\n\r\nplay\r\n") + "# Oh."}) {
        CHECK(store::parse_record(saved).run.game().ending().value().fate == Fate::Missed);
    }
    const std::string scores = test_file("data/v1/scores");
    CHECK(store::parse_scores(utf16("# mine\n" + scores)) == store::parse_scores(scores));
    CHECK(store::parse_settings(utf16("lair settings 1\r\nascii yes\r\n")).style.ascii);
}

TEST_CASE("a record that is newer, damaged or against the rules is refused with the cause") {
    const std::string unfinished = test_file("data/v1/unfinished.lair");
    CHECK(has(record_error("lair record 5\nanything\n"), "version 5 is newer"));
    CHECK(has(record_error("hello\n"), "not a Lair record"));
    CHECK(has(record_error(unfinished + "dance\n"), "unknown action 'dance'"));
    CHECK(has(record_error(unfinished + "move up up\n"), "unknown action 'move up up'"));
    CHECK(has(record_error(unfinished + "shoot up\n"), "breaks the rules"));
    CHECK(has(record_error(unfinished + "descend\n"), "breaks the rules"));
    CHECK(has(record_error(test_file("data/v1/lost.lair") + "move up\n"), "already over"));
}

TEST_CASE("an Expedition that could not have been played is refused with the cause") {
    const std::string plan = plan_of(test_file("data/v2/expedition.lair"));
    for (const std::string actions : {"door 3", "door 0", "move up", "throw B1", "door 1\ndoor 1",
                                      "door 1\nthrow T12", "door 1\ndescend", "door 1\nleave"}) {
        const std::string last = actions.substr(actions.rfind('\n') + 1);
        CHECK(has(record_error(plan + actions + '\n'), '\'' + last + "' breaks the rules: "));
    }
    CHECK(has(record_error(with(plan, "gift stones ", "gift stones 99")), "not from 0 to 9"));
    CHECK(has(record_error(with(plan, "name ", "name " + std::string(60, 'x'))), "at most 60"));
    CHECK(has(record_error(with(plan, "twists:", "twists: fog")), "unknown twist 'fog'"));
    CHECK(has(record_error(with(plan, "depth 7 door 2", "play")), "expected 'depth'"));
    CHECK(has(record_error(with(plan, "mode expedition", "mode classic")), "'game' and 'arrow'"));
}

} // namespace lair::test
