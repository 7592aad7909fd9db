#include "lair/store/archive.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <sys/wait.h>
#include <unistd.h>

namespace lair::test {
namespace {

/// Two steps to the right win it.
Plan short_plan() {
    return plan_for_world(cave_of("P0G/000/M00"));
}

struct Home {
    Sandbox sandbox;
    std::vector<std::string> notices;
    store::Archive archive = another_copy();

    store::Archive another_copy() {
        return {sandbox.state(), [this](const std::string& notice) { notices.push_back(notice); }};
    }

    void play(std::string_view moves, std::string_view time = "now") {
        Run run = archive.begin(short_plan(), time);
        for (const Action& action : actions_of(moves)) {
            run.act(action);
        }
    }

    int played() { return archive.scores().of(GameId::Monsters, Mode::Custom).played; }
    bool told(std::string_view text) const { return !notices.empty() && has(notices.back(), text); }
};

} // namespace

TEST_CASE_FIXTURE(Home, "each action is on disk as soon as it is made") {
    Run run = archive.begin(short_plan(), "now");
    for (int steps = 1; steps <= 3; ++steps) {
        run.act(Fumble{});
        CHECK(sandbox.saved_steps() == steps);
    }
    run.give_up();
    CHECK(sandbox.records("playing").empty());
    CHECK(run.location() == archive.latest_finished()->string());
    CHECK(played() == 1);
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(Home, "a new game loses no unfinished one, and the latest comes first") {
    play("u", "a");
    play("uu", "b");
    const auto saved = archive.unfinished();
    REQUIRE(saved.size() == 2);
    CHECK(saved[0].steps == 2);
    CHECK(archive.resume(saved[1].id)->game().steps() == 1);
}

TEST_CASE_FIXTURE(Home, "resuming drops a torn line before it appends") {
    play("u");
    const Path record = sandbox.records("playing").at(0);
    sandbox.write(record, sandbox.read(record) + "move do");
    archive.resume(archive.unfinished().at(0).id)->act(Step{Direction::Right});
    CHECK(sandbox.read(record).ends_with("move up\nmove right\n"));
}

TEST_CASE_FIXTURE(Home, "a faulty record is named, left as it is, and skipped") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"junk", "not a Lair record"},
        {"lair record 9\n", "newer"},
        {test_file("data/v1/lost.lair") + "move up\n", "already over"},
        {std::string(store::record_limit + 1, '\n'), "16 MiB"}};
    play("u");
    for (const auto& [text, cause] : faults) {
        const Path path = sandbox.write(sandbox.state() / "playing/bad.lair", text);
        CHECK(archive.unfinished().size() == 1);
        CHECK(told(path.string()));
        CHECK(told(cause));
        CHECK(sandbox.read(path) == text);
    }
}

TEST_CASE_FIXTURE(Home, "damaged scores are left as they are, and counted again once moved away") {
    play("rr");
    for (const std::string text : {"lair scores 1\nmonsters cust", "lair scores 2\n"}) {
        const Path path = sandbox.write(sandbox.state() / "scores", text);
        play("rr");
        CHECK(told(path.string()));
        CHECK(played() == 0);
        CHECK(sandbox.read(path) == text);
    }
    std::filesystem::remove(sandbox.state() / "scores");
    CHECK(played() == 3);
}

TEST_CASE_FIXTURE(Home, "a game that ended as Lair was killed is counted exactly once") {
    play("rr", "first");
    const Path record = sandbox.records("finished").at(0);
    SUBCASE("killed before it was counted") {
        sandbox.write(sandbox.state() / "playing/other.lair", sandbox.read(record));
    }
    SUBCASE("killed after it was counted, and another game ends first") {
        std::filesystem::rename(record, sandbox.state() / "playing" / record.filename());
        play("rr", "second");
    }
    CHECK(archive.unfinished().empty());
    CHECK(sandbox.records("finished").size() == 2);
    CHECK(played() == 2);
}

TEST_CASE_FIXTURE(Home, "with nowhere to save, the player is told once and plays on") {
    const auto note = [this](const std::string& notice) { notices.push_back(notice); };
    for (const auto& folder :
         {std::optional<Path>(), std::optional(sandbox.write("file", "") / "lair")}) {
        notices.clear();
        store::Archive nowhere(folder, note);
        nowhere.begin(short_plan(), "now");
        Run run = nowhere.begin(short_plan(), "now");
        play_by_advice(run);
        CHECK(run.won());
        CHECK_FALSE(run.location());
        CHECK(nowhere.unfinished().empty());
        CHECK(notices.size() == 1);
        CHECK(told("not being saved"));
    }
}

TEST_CASE_FIXTURE(Home, "two copies never continue the same game") {
    play("u");
    const std::string id = archive.unfinished().at(0).id;
    store::Archive other = another_copy();
    {
        const auto taken = archive.resume(id);
        CHECK(taken);
        CHECK(other.unfinished().empty());
        CHECK_FALSE(other.resume(id));
    }
    CHECK(other.resume(id));
}

TEST_CASE_FIXTURE(Home, "copies that finish games at once lose no result") {
    constexpr int copies = 4;
    constexpr int games = 10;
    for (int copy = 0; copy < copies; ++copy) {
        if (::fork() == 0) {
            for (int game = 0; game < games; ++game) {
                play("rr");
                archive.unfinished();
            }
            ::_exit(0);
        }
    }
    while (::wait(nullptr) > 0) {
    }
    CHECK(played() == copies * games);
    CHECK(sandbox.records("finished").size() == copies * games);
}

TEST_CASE_FIXTURE(Home, "the menu reads no finished record") {
    play("rr");
    for (int game = 0; game < 10'000; ++game) {
        sandbox.write(sandbox.state() / fmt::format("finished/{}.lair", game), "");
    }
    CHECK(archive.unfinished().empty());
    CHECK(played() == 1);
    CHECK(notices.empty()); // each would have been reported as damaged
}

TEST_CASE_FIXTURE(Home, "a later attempt at a Daily is known for one") {
    const Plan daily = store::load_record(test_path("data/v1/daily.lair")).retry();
    Plan fresh = daily;
    fresh.setup.origin = Origin::Fresh;
    CHECK(archive.begin(fresh, "a").setup().origin == Origin::Fresh);
    CHECK(archive.begin(fresh, "b").setup().origin == Origin::RepeatedDaily);
    fresh.setup.date = parse_date("2026-12-26");
    CHECK(archive.begin(fresh, "c").setup().origin == Origin::Fresh);
}

} // namespace lair::test
