// A full disk loses nothing once there is room again.
#include "store/home.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <sys/resource.h>

namespace lair::test {
namespace {

/// While this lives, no file can grow past `bytes`. A write is torn there, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::size_t bytes = 0) {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit limit{.rlim_cur = bytes, .rlim_max = usual_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

} // namespace

TEST_CASE_FIXTURE(Home, "the next action saves all, wherever a full disk tore the record") {
    Run run = archive.begin(short_plan(), "now");
    const Path record = run.location().value();
    const std::string_view line = "move down\n";
    for (std::size_t room = 0; room < line.size(); ++room) {
        const std::string before = sandbox.read(record);
        notices.clear();
        {
            const FullDisk full(before.size() + room);
            run.act(Step{Direction::Down});
            run.act(Step{Direction::Right});
            run.act(Step{Direction::Left});
        }
        CHECK_FALSE(run.location());
        CHECK(told("not being saved"));

        run.act(Step{Direction::Up});
        CHECK(run.location() == record.string());
        CHECK(sandbox.read(record) == before + "move down\nmove right\nmove left\nmove up\n");
        CHECK(told("Saving works again"));
        CHECK(notices.size() == 2);
        CHECK(copy_at(state).unfinished().empty()); // it is still locked
    }
}

TEST_CASE_FIXTURE(Home, "a game that began on a full disk is saved") {
    std::optional<Run> run;
    {
        const FullDisk full;
        run = archive.begin(short_plan(), "now");
        run->act(Step{Direction::Down});
    }
    SUBCASE("on leaving") {
        run.reset();
    }
    SUBCASE("with no action") {
        archive.save_again();
    }
    CHECK(sandbox.saved_steps() == 1);
    CHECK_FALSE(archive.has_unsaved_games());
}

TEST_CASE_FIXTURE(Home, "a game that ended on a full disk is counted once there is room") {
    std::optional<Run> run = archive.begin(short_plan(), "now");
    SUBCASE("at its end, which has not been left") {
        const FullDisk full;
        play_by_advice(*run);
    }
    SUBCASE("after it has been left") {
        const FullDisk full;
        play_by_advice(*run);
        run.reset();
        archive.recover();
    }
    CHECK(archive.has_unsaved_games());
    for (int attempt = 0; attempt < 2; ++attempt) {
        archive.save_again();
        CHECK(played() == 1);
    }
    CHECK(store::load_record(archive.latest_finished().value()).won());
    CHECK(sandbox.records("playing").empty());
}

TEST_CASE_FIXTURE(Home,
                  "a game that was left on a full disk can be continued, and is saved later") {
    play("u");
    std::size_t offered = 0;
    {
        const FullDisk full;
        archive.resume_latest().act(Fumble{});
        offered = archive.unfinished().size();
        archive.resume(archive.unfinished().at(0).id).act(Fumble{});
    }
    CHECK(offered == 1);
    archive.save_again();
    CHECK(copy_at(state).resume_latest().game().steps() == 3);
}

TEST_CASE_FIXTURE(Home, "a full disk gives no second ranked attempt at a Daily") {
    const Plan plan = daily_plan();
    {
        const FullDisk full;
        archive.begin(plan, "a").act(Fumble{});
        archive.resume_daily(plan.order).value().give_up();
        archive.begin(plan, "b").give_up();
    }
    archive.recover();
    CHECK(sandbox.records("finished").size() == 2);
    CHECK(store::load_record(archive.latest_finished().value()).origin() == Origin::RepeatedDaily);
    CHECK(archive.dailies_on(plan.order.date().value()).size() == 1);
}

} // namespace lair::test
