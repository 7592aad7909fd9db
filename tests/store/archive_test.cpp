#include "store/home.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace lair::test {

TEST_CASE_FIXTURE(Home, "each action is on disk as soon as it is made") {
    Run run = archive.begin(short_plan(), "now");
    for (int steps = 1; steps <= 3; ++steps) {
        run.act(Fumble{});
        CHECK(sandbox.saved_steps() == steps);
    }
    run.give_up();
    CHECK(sandbox.records("playing").empty());
    CHECK(run.location() == archive.latest_finished().value().string());
    CHECK(played() == 1);
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(Home, "a record is synced when a cave ends and on leaving, and not before") {
    std::optional<Run> run = archive.begin(daily_plan(), "now");
    const Path record = sandbox.records("playing").at(0);
    run->act(Helped{});
    CHECK(disk().synced.empty());
    SUBCASE("a cave ends") {
        play_by_advice(*run);
        CHECK(run->phase() == Phase::Cleared);
    }
    SUBCASE("the player leaves") {
        run.reset();
    }
    CHECK(disk().has_synced(record));
    CHECK(disk().has_synced(record.parent_path()));
}

TEST_CASE_FIXTURE(Home,
                  "the history has the latest runs and five weeks of Dailies, and opens no more") {
    const Date today = parse_date("2026-12-25").value();
    const auto play_daily = [&](std::string_view day, Origin origin = Origin::Fresh) {
        Plan plan = small_expedition("leave", parse_date(day).value()).retry();
        plan.origin = origin;
        archive.begin(plan, "now").give_up();
    };
    for (const char* day : {"2026-11-22", "2026-12-24", "2026-11-23", "2026-12-24"}) {
        play_daily(day);
    }
    play_daily("2026-12-20", Origin::TypedSeed);
    sandbox.write(state / "finished/20200101-000000-wumpus.lair", "never opened\n");
    for (std::size_t game = 0; game < History::most_latest; ++game) {
        play("rr", "20261225-101500");
    }

    const History history = archive.history(today);
    CHECK(notices.empty());
    REQUIRE(history.latest.size() == History::most_latest);
    CHECK(history.latest[0].day == today);
    CHECK(history.latest[0].path == archive.latest_finished().value().string());
    CHECK(history.latest[0].replay().won());
    REQUIRE(history.dailies.size() == 2);
    CHECK(history.dailies[0].day == day_before(today));
    CHECK(history.dailies[1].day == History::first_day(today));

    sandbox.write(history.latest[0].path, "scribble\n");
    CHECK(archive.history(today).latest.size() == History::most_latest);
    CHECK(told("skipped"));
}

TEST_CASE_FIXTURE(Home, "a new game loses no unfinished one, and the latest played comes first") {
    play("u", "same");
    play("uu", "same");
    const auto saved = archive.unfinished();
    REQUIRE(saved.size() == 2);
    CHECK(saved[0].steps == 2);
    archive.resume(saved[1].id).act(Helped{});
    CHECK(archive.resume_latest().game().steps() == 1);
}

TEST_CASE_FIXTURE(Home, "the latest game goes by what is stored, and not by the time of a file") {
    // The clock was put back between each pair, so the names mislead too.
    play("u", "20261025-025000");
    play("uu", "20261025-021000");
    play("rr", "20261025-025500");
    play("urr", "20261025-021500");
    for (const char* shelf : {"playing", "finished"}) {
        const Path older = sandbox.records(shelf).at(1);
        last_write_time(older, last_write_time(older) + std::chrono::hours(1));
    }
    CHECK(archive.unfinished().at(0).steps == 2);
    CHECK(archive.latest_finished().value().stem() == "20261025-021500-monsters");
}

TEST_CASE_FIXTURE(Home, "without an order of play, the latest game goes by the time in its name") {
    const Words latest_first{"20261226-000001-wumpus-10", "20261226-000001-wumpus-2",
                             "20261226-000001-wumpus",    "daily-2026-12-25-wumpus",
                             "20261224-235959-wumpus",    "renamed"};
    for (const std::string& id : latest_first) {
        sandbox.write(state / "playing" / (id + ".lair"), test_file("data/v1/unfinished.lair"));
    }
    Words listed;
    for (const SavedGame& saved : archive.unfinished()) {
        listed.push_back(saved.id);
    }
    CHECK(listed == latest_first);
}

TEST_CASE_FIXTURE(Home, "the order of play stays small") {
    sandbox.write(state / "order", std::string(100'000, 'x').append("\nkept\n"));
    play("rr");
    CHECK(sandbox.read(state / "order") == "kept\nnow-monsters\nnow-monsters\n");
}

TEST_CASE_FIXTURE(Home, "a record that is torn or was saved by Notepad goes on soundly") {
    play("u");
    const Path record = sandbox.records("playing").at(0);
    const std::string text = sandbox.read(record);
    for (const std::string& saved : {text + "move do", utf16(text), "\uFEFF" + text}) {
        sandbox.write(record, saved);
        Run run = archive.resume_latest();
        run.act(Step{Direction::Right});
        CHECK(sandbox.read(record) == text + "move right\n");
        CHECK(archive.unfinished().empty()); // it is still locked
    }
}

TEST_CASE_FIXTURE(Home, "a faulty record is named, left as it is, and skipped") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"junk", "not a Lair record"},
        {"lair record 9\n", "newer"},
        {test_file("data/v1/lost.lair") + "move up\n", "already over"},
        {std::string(store::record_limit + 1, '\n'), "16 MiB"}};
    play("u");
    for (const auto& [text, cause] : faults) {
        const Path path = sandbox.write(state / "playing/bad.lair", text);
        CHECK(archive.unfinished().size() == 1);
        CHECK(told(path.string()));
        CHECK(told(cause));
        CHECK(sandbox.read(path) == text);
    }
}

TEST_CASE_FIXTURE(Home, "resuming replays only the record that it opens") {
    sandbox.write(state / "playing/older.lair", "junk");
    play("u");
    CHECK(archive.resume_latest().game().steps() == 1);
    CHECK(notices.empty()); // the other would have been reported as damaged
}

TEST_CASE_FIXTURE(Home, "with nowhere to save, the player is told and plays on") {
    for (const auto& folder :
         {std::optional<Path>(), std::optional(sandbox.write("file", "") / "lair")}) {
        notices.clear();
        store::Archive nowhere = copy_at(folder);
        Run run = nowhere.begin(short_plan(), "now");
        play_by_advice(run);
        CHECK(run.won());
        CHECK_FALSE(run.location());
        CHECK(nowhere.unfinished().empty());
        CHECK(notices.size() == 1);
        CHECK(told("not being saved"));
    }
}

TEST_CASE_FIXTURE(Home, "two copies never continue the same game, and the second is told why") {
    CHECK(has(error_of([&] { archive.resume_latest(); }), "no game to resume"));
    play("u");
    const std::string id = archive.unfinished().at(0).id;
    store::Archive other = copy_at(state);
    {
        const Run taken = archive.resume(id);
        CHECK(other.unfinished().empty());
        CHECK(has(error_of([&] { other.resume(id); }), "another copy"));
        CHECK(has(error_of([&] { other.resume_latest(); }), "another copy"));
    }
    CHECK(other.resume(id).location());
    CHECK(notices.empty());

    const Run latest = archive.begin(short_plan(), "later");
    CHECK(other.resume_latest().game().steps() == 1);
    CHECK(told("Another copy of Lair is playing your latest game"));
}

TEST_CASE_FIXTURE(Home, "a home without locks saves, resumes and scores, and says what it risks") {
    disk().has_locks = false;
    play("r");
    REQUIRE(notices.size() == 1);
    CHECK(told("two copies of Lair must not run"));
    archive.resume_latest().act(Step{Direction::Right});
    CHECK(played() == 1);
    CHECK(notices == std::vector(2, notices.front())); // which a session tells once
}

// A loop of links fails as a folder without rights does, and also for root.
TEST_CASE_FIXTURE(Home, "a state folder that cannot be read is not taken for an empty one") {
    create_directories(state.parent_path());
    create_symlink("lair", state);
    CHECK(has(error_of([&] { archive.resume_latest(); }), "symbolic links"));
    CHECK(has(error_of([&] { archive.latest_finished(); }), "symbolic links"));
    CHECK(has(error_of([&] { archive.scores(); }), "symbolic links"));
    CHECK(archive.unfinished().empty());
    CHECK(archive.history({}).latest.empty());
    CHECK(notices.size() == 2);
    CHECK(told("symbolic links"));
    CHECK_FALSE(archive.begin(short_plan(), "now").location());
}

TEST_CASE_FIXTURE(Home, "a record that cannot be looked up is not taken for a deleted one") {
    std::optional<Run> run = archive.begin(short_plan(), "now");
    rename(state / "playing", state / "aside");
    create_symlink("playing", state / "playing");
    run->act(Step{Direction::Down});
    run->act(Step{Direction::Up});
    CHECK(notices.empty());
    remove(state / "playing");
    rename(state / "aside", state / "playing");
    run.reset();
    CHECK(sandbox.saved_steps() == 2);
}

TEST_CASE_FIXTURE(Home, "a game whose folder is deleted is saved again, or the player is told") {
    std::optional<Run> run = archive.begin(short_plan(), "now");
    run->act(Step{Direction::Right});
    remove_all(state);
    SUBCASE("at the next move") {
        run->act(Step{Direction::Down});
        CHECK(sandbox.saved_steps() == 2);
        CHECK(archive.unfinished().empty()); // it is locked again
    }
    SUBCASE("on leaving") {
        run.reset();
        CHECK(archive.resume_latest().game().steps() == 1);
    }
    SUBCASE("at the end") {
        run->act(Step{Direction::Right});
        CHECK(played() == 1);
        CHECK(store::load_record(run->location().value()).won());
    }
    SUBCASE("with a file in the way") {
        sandbox.write(state, "");
        run.reset();
        CHECK(told("not being saved"));
    }
}

TEST_CASE_FIXTURE(Home, "new folders are their owner's alone") {
    play("rr");
    for (const Path& folder : {state.parent_path(), state, state / "playing", state / "finished"}) {
        CHECK(status(folder).permissions() == std::filesystem::perms::owner_all);
    }
}

TEST_CASE_FIXTURE(Home, "queries change nothing") {
    const auto contents = [&] {
        std::map<Path, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sandbox.home())) {
            files[entry.path()] = entry.is_directory() ? "" : sandbox.read(entry.path());
        }
        return files;
    };
    sandbox.write(state / "playing/torn.lair", test_file("data/v1/unfinished.lair") + "mo");
    sandbox.write(state / "playing/ended.lair", test_file("data/v1/lost.lair"));
    sandbox.write(state / "finished/daily.lair", test_file("data/v1/daily.lair"));
    const auto before = contents();
    CHECK(archive.unfinished().size() == 1);
    CHECK(archive.latest_finished() == state / "finished/daily.lair");
    CHECK(archive.scores() != Scores{});
    CHECK(contents() == before);
}

TEST_CASE_FIXTURE(Home, "the menu reads no finished record") {
    play("rr");
    for (int game = 0; game < 1'000; ++game) {
        sandbox.write(state / fmt::format("finished/{}.lair", game), "");
    }
    archive.recover();
    CHECK(archive.unfinished().empty());
    CHECK(played() == 1);
    CHECK(notices.empty()); // each would have been reported as damaged
}

TEST_CASE_FIXTURE(Home, "a later attempt at a Daily is known for one") {
    Plan plan = daily_plan();
    CHECK(archive.begin(plan, "a").origin() == Origin::Fresh);
    CHECK(archive.begin(plan, "b").origin() == Origin::RepeatedDaily);
    plan.order.seed_source = parse_date("2026-12-26").value();
    CHECK(archive.begin(plan, "c").origin() == Origin::Fresh);
}

} // namespace lair::test
