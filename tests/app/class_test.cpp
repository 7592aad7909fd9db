// The real program's autoplay with a class: several agents in one call.
#include "app/failures.hpp"
#include "lair/core/strings.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace lair::test {
namespace {

/// A folder with two agents: the example, and `quitter`, which gives up every cave.
struct Classroom : Sandbox {
    Classroom() {
        write("agent.py", test_file("../assets/agent.py"));
        write("quitter", "while read -r turn; do\n"
                         "    case $turn in *won*) ;; *) echo give-up; esac\n"
                         "done\n");
    }

    Finished autoplay(std::string_view options) const {
        return shell(fmt::format("lair autoplay wumpus {}", options));
    }
};

} // namespace

TEST_CASE_FIXTURE(Classroom,
                  "each agent of a class has a row, with the figures that it gets alone") {
    const std::string caves = "--seed 1 --count 30 ";
    const std::string alone = autoplay(caves + "--agent 'python3 agent.py' --json").out;
    const int advisor_won = occurrences(alone, R"("advisor_won":true)");

    const Finished done = autoplay(caves + "--agent 'sh quitter' --agent 'python3 agent.py'");
    CHECK(done.status == 0);
    CHECK(done.err.empty());
    CHECK(done.out ==
          fmt::format(
              "Hunt the Wumpus, 6x4 with 4 pits: from seed 1\n\n"
              "   agent                won  bad luck  mistakes  gave up  not finished  fault\n"
              " 1 sh quitter             0         0         0       30             0\n"
              " 2 python3 agent.py{:8}{:10}{:10}        0             0\n"
              "   advisor         {:8}{:10}         0        0             0\n",
              occurrences(alone, R"("won":true)"), occurrences(alone, "Bad luck"),
              occurrences(alone, "Mistake"), advisor_won, 30 - advisor_won));
}

TEST_CASE_FIXTURE(Classroom, "a fault spoils only its own row of a class, and the status is 1") {
    const Finished done = autoplay("--fair --seed 1 --count 3 --agent 'echo give-up; exit 9' "
                                   "--agent 'python3 agent.py' --agent 'echo north'");
    CHECK(done.status == 1);
    CHECK(has(done.out, "exit 9       0         0         0        1             2"
                        "  seed 2: the agent exited with status 9\n"));
    CHECK(has(done.out, "agent.py           3         0         0        0             0\n"));
    CHECK(has(done.out, "             3  seed 1: the agent said 'north'"));
    CHECK(done.err == "lair: 2 of 3 agents failed; the first was 'echo give-up; exit 9', in "
                      "seed 2: the agent exited with status 9\n");
}

TEST_CASE_FIXTURE(Classroom, "the JSON and the records of a class tell its agents apart") {
    const Finished done = autoplay("--fair --seed 1 --count 2 --json --records games --agent exit "
                                   "--agent 'sh \"quitter\"' --agent 'python3 agent.py'");
    CHECK(done.status == 1);
    CHECK(occurrences(done.out, "\n") == 6);
    CHECK(occurrences(done.out, R"("agent":"exit","fault":"seed 1: )") == 2);
    CHECK(occurrences(done.out, R"("agent":"sh \"quitter\""})") == 2);
    CHECK(occurrences(done.out, R"("agent":"python3 agent.py"})") == 2);
    CHECK(shell("ls games").out == "advisor-seed-1.lair\nadvisor-seed-2.lair\n"
                                   "agent-2-seed-1.lair\nagent-2-seed-2.lair\n"
                                   "agent-3-seed-1.lair\nagent-3-seed-2.lair\n");
    CHECK(occurrences(shell("lair review --summary games/agent-2-*").out, "\tGave up") == 2);
    CHECK(occurrences(shell("lair review --summary games/agent-3-*").out, "\tWon ") == 2);
}

TEST_CASE_FIXTURE(Classroom, "a class plays the same caves when Lair draws the seed") {
    const Finished done = autoplay("--count 10 --agent 'tee first | python3 agent.py' "
                                   "--agent 'tee second | python3 agent.py'");
    CHECK(done.status == 0);
    CHECK(occurrences(read("first"), R"("over":true)") == 10);
    CHECK(read("first") == read("second"));
}

TEST_CASE_FIXTURE(Classroom, "an agent exits before the next starts, and finds nothing written") {
    write("first", "sh quitter; sleep 0.1; echo exited >note");
    write("last", "{ cat note; ls games; cat out err; } >seen; sh quitter");
    for (const char* form : {"", "--json"}) {
        CAPTURE(form);
        shell("rm -rf games note");
        const Finished done =
            autoplay(fmt::format("--count 3 --records games {} --agent exit "
                                 "--agent 'sh first' --agent 'sh last' >out 2>err",
                                 form));
        CHECK(done.status == 1);
        CHECK(read("seen") == "exited\n");
        CHECK(has(read("out"), "sh last"));
    }
}

TEST_CASE_FIXTURE(Classroom, "a command with control characters stays on its row, as text") {
    const Finished done = autoplay("--count 1 --agent 'sh quitter' --agent 'sh quitter\n#\033[2J'");
    CHECK(done.status == 0);
    CHECK(has(done.out, printable("sh quitter\n#\033[2J")));
    CHECK_FALSE(has(done.out, "\033"));
}

} // namespace lair::test
