#include "store/home.hpp"

#include <doctest/doctest.h>

#include <sys/wait.h>
#include <unistd.h>

namespace lair::test {

TEST_CASE_FIXTURE(Home, "damaged scores are left as they are, and counted again once moved away") {
    play("rr");
    for (const std::string text : {"lair scores 1\nmonsters cust", "lair scores 3\n"}) {
        const Path path = sandbox.write(state / "scores", text);
        play("rr");
        CHECK(told(path.string()));
        CHECK(has(error_of([&] { archive.scores(); }), "move the file away"));
        CHECK(sandbox.read(path) == text);
    }
    remove(state / "scores");
    CHECK(played() == 3);
    archive.recover();
    CHECK(has(sandbox.read(state / "scores"), "played 3"));
}

TEST_CASE_FIXTURE(Home, "a run that has been counted knows the scores as they stood before") {
    play("rr", "first");
    const Scores before = archive.scores();
    Run run = archive.begin(short_plan(), "second");
    CHECK(run.scores_before() == nullptr);
    run.give_up();
    REQUIRE(run.scores_before() != nullptr);
    CHECK(*run.scores_before() == before);
    CHECK(archive.scores() != before);
}

TEST_CASE_FIXTURE(Home, "a game that ended as Lair was killed is counted exactly once") {
    play("rr", "first");
    const Path record = sandbox.records("finished").at(0);
    SUBCASE("killed before it was counted") {
        sandbox.write(state / "playing/other.lair", sandbox.read(record));
    }
    SUBCASE("killed after it was counted, and another game ends first") {
        rename(record, state / "playing" / record.filename());
        play("rr", "second");
    }
    SUBCASE("one copy killed after counting, and an earlier one before") {
        sandbox.write(state / "playing/other.lair", sandbox.read(record));
        rename(record, state / "playing" / record.filename());
    }
    CHECK(archive.unfinished().empty());
    archive.recover();
    CHECK(sandbox.records("finished").size() == 2);
    CHECK(played() == 2);
}

TEST_CASE_FIXTURE(Home, "a Daily is counted though the last one counted had its name") {
    const Plan plan = daily_plan();
    archive.begin(plan, "a").give_up();
    remove_all(state / "finished");
    archive.begin(plan, "b").give_up();
    CHECK(archive.scores().of(plan.order.rules.game, Mode::Daily).played == 2);
}

TEST_CASE_FIXTURE(Home, "a record's name stays text in the scores, and is still known there") {
    for (const std::string name : {"two\nlines", " padded ", "\u200F"}) {
        const Path record = state / "playing" / (name + ".lair");
        sandbox.write(record, store::format_plan(short_plan()));
        const int before = played();
        archive.resume(name).give_up();
        CHECK(is_ascii(sandbox.read(state / "scores") + sandbox.read(state / "order")));
        CHECK(archive.latest_finished().value().stem() == name);

        rename(archive.latest_finished().value(), record); // as if killed before filing it away
        archive.recover();
        CHECK(played() == before + 1);
    }
}

TEST_CASE_FIXTURE(Home, "scores are written through a link") {
    create_directories(state);
    create_directory(sandbox.home() / "shared");
    create_symlink(sandbox.home() / "shared/scores", state / "scores");
    play("rr");
    play("rr");
    CHECK(is_symlink(state / "scores"));
    CHECK(has(sandbox.read("shared/scores"), "played 2"));
}

TEST_CASE_FIXTURE(Home, "a game that cannot be counted now is kept, and counted later") {
    play("rr");
    permissions(state / "scores", std::filesystem::perms::owner_read);
    play("rr");
    CHECK(told("saved, but not yet filed away"));
    permissions(state / "scores", std::filesystem::perms::owner_all);
    archive.recover();
    CHECK(played() == 2);
}

TEST_CASE_FIXTURE(Home, "copies that finish games at once lose no result") {
    constexpr int copies = 4;
    constexpr int games = 10;
    for (int copy = 0; copy < copies; ++copy) {
        if (::fork() == 0) {
            for (int game = 0; game < games; ++game) {
                play("rr");
                archive.recover();
            }
            ::_exit(0);
        }
    }
    while (::wait(nullptr) > 0) {
    }
    CHECK(played() == copies * games);
    CHECK(sandbox.records("finished").size() == copies * games);
}

TEST_CASE_FIXTURE(Home, "games finished while the scores are damaged are counted once, if mended") {
    play("rr", "first");
    const std::string sound = sandbox.read(state / "scores");
    sandbox.write(state / "scores", "junk");
    play("rr", "second");
    play("rr", "third");
    archive.recover();
    CHECK(archive.latest_finished().value().stem() == "third-monsters");

    sandbox.write(state / "scores", sound);
    SUBCASE("by hand") {}
    SUBCASE("by moving the file away") {
        remove(state / "scores");
    }
    SUBCASE("killed after counting a game, and before removing its mark") {
        archive.recover();
        sandbox.write(state / "uncounted/third-monsters.mark", "");
    }
    SUBCASE("killed after marking a game, and before moving it") {
        rename(state / "finished/third-monsters.lair", state / "playing/third-monsters.lair");
    }
    for (int start = 0; start < 2; ++start) {
        archive.recover();
        CHECK(played() == 3);
    }
    CHECK(is_empty(state / "uncounted"));
}

} // namespace lair::test
