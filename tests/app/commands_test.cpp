// The real program, on pipes and files.
#include "app/failures.hpp"
#include "lair/core/strings.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/store/record.hpp"
#include "lair/text/words.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace lair::test {
namespace {

/// What to type in line mode to win a whole Descent.
std::string winning_answers(const Order& order) {
    Run run(make_plan(order, 0, {}));
    const std::string_view letters = text::words_of(order.rules.game).letters;
    std::string answers;
    while (!run.over()) {
        for (const Action& action : advised_actions(run)) {
            run.act(action);
            if (std::holds_alternative<Descend>(action)) {
                continue;
            }
            const auto* shot = std::get_if<Shoot>(&action);
            const Direction way =
                shot != nullptr ? shot->direction : std::get<Step>(action).direction;
            answers += fmt::format("{}{}\n", shot != nullptr ? "s\n" : "", letters[ordinal(way)]);
        }
    }
    return answers;
}

} // namespace

TEST_CASE_FIXTURE(Sandbox,
                  "failures get status 1, wrong calls status 2, and neither harms a file") {
    write("monstersworld.txt", "mine");
    write("open.lair", test_file("data/v1/unfinished.lair"));
    check_fails(*this, "lair monsters --seed x", 2, "--seed");
    check_fails(*this, "lair monsters --world monstersworld.txt", 1, "monstersworld.txt: line 1");
    check_fails(*this, "lair monsters --hazards 1 --grade 9", 1, "no fair 4x4 cave of grade 9");
    check_fails(*this, "lair resume", 1, "no game to resume");
    check_fails(*this, "lair review", 1, "no finished game");
    check_fails(*this, "lair review open.lair", 1, "not over");
    CHECK(read("monstersworld.txt") == "mine");
    CHECK_FALSE(store::is_there(state()));
}

TEST_CASE_FIXTURE(Sandbox, "an Expedition, a twisted cave and the lessons open on a pipe") {
    CHECK(has(lower(shell("lair expedition --seed 1").out), "door 2"));
    CHECK(has(shell("lair wumpus --twists echo --seed 1").out, "A4"));
    CHECK(has(shell("lair wumpus --speech --seed 1").out, "A4"));
    CHECK_FALSE(has(shell("lair wumpus --seed 1").out, "A4"));
    CHECK(has(lower(shell("lair learn").out), "lesson"));
}

TEST_CASE_FIXTURE(Sandbox, "a piped new game leaves no state, and a resumed one always appends") {
    shell("lair wumpus", "s\nl\n");
    CHECK(std::filesystem::is_empty(home()));

    environment["XDG_STATE_HOME"] = home() / "elsewhere";
    const Path record =
        write("elsewhere/lair/playing/a.lair", test_file("data/v1/unfinished.lair"));
    shell("lair resume", "d\n");
    CHECK(read(record).ends_with("helped\nmove right\n"));
    CHECK(has(shell("lair resume", "d\n").out, "eaten"));
    CHECK(has(shell("lair review").out, "seed 18446744073709551615"));
    CHECK(has(shell("lair scores").out, "Custom       1    0         0         1"));
}

TEST_CASE_FIXTURE(Sandbox, "a whole Descent and a whole Daily in line mode") {
    Order order = Order::standard(GameId::Monsters, Mode::Descent);
    order.seed_source = Seed{11};
    const std::string descent =
        shell("lair monsters --descent --seed 11", winning_answers(order)).out;
    CHECK(occurrences(descent, "Yay!") == run_depths);
    CHECK(occurrences(descent, "Game Over!") == 1);
    CHECK(has(descent, "Depth 7 of 7"));
    CHECK(has(descent, "You have conquered the Lair"));

    order = Order::standard(GameId::Wumpus, Mode::Daily, parse_date("2026-12-25").value());
    const std::string daily = shell("lair wumpus --daily=2026-12-25", winning_answers(order)).out;
    CHECK(split_lines(daily).back().starts_with(
        "Lair Daily 2026-12-25 Hunt the Wumpus [#######] 7/7"));
}

TEST_CASE_FIXTURE(Sandbox, "no input ends at once, and a failed write never gives status 0") {
    CHECK(shell("lair </dev/null").status == 0);
    CHECK(shell("lair monsters <&-").status == 0);
    for (const char* call :
         {"--version", "scores", "wumpus", "generate wumpus --count 1000000000"}) {
        check_fails(*this, fmt::format("lair {} >/dev/full", call), 1, "no space left");
        check_fails(*this, fmt::format("lair {} >&-", call), 1, "cannot write");
    }
    const std::string endless = "(yes w | lair monsters; echo $? >status) | head -n 1";
    shell(endless);
    CHECK(read("status") == "141\n");
    shell("trap '' PIPE; " + endless);
    CHECK(read("status") == "1\n");
}

TEST_CASE_FIXTURE(Sandbox,
                  "a disk that fills up is reported once, and keeps the moves that fitted") {
    write(state() / "playing/a.lair", test_file("data/v1/unfinished.lair"));
    std::string answers;
    for (int i = 0; i < 200; ++i) {
        answers += "a\n";
    }
    const Finished done = shell("(ulimit -f 1; lair resume 2>&1) | cat", answers);
    CHECK(occurrences(done.out, "not being saved") == 1);
    CHECK(has(done.out, "so far is 203."));
    CHECK(saved_steps() > 3);
}

TEST_CASE_FIXTURE(Sandbox, "a game of 100,000 steps is saved and resumed") {
    write(state() / "playing/a.lair", test_file("data/v1/unfinished.lair"));
    shell("yes a | head -n 100000 | lair resume >/dev/null");
    CHECK(has(shell("lair resume").out, "so far is 100003."));
}

} // namespace lair::test
