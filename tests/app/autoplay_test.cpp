// The real program's autoplay, with the advisor and with agents.
#include "app/failures.hpp"
#include "lair/core/strings.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>

namespace lair::test {
namespace {

std::string with_example(std::string_view options) {
    return fmt::format(R"(lair autoplay {} --agent 'python3 "{}"')", options,
                       test_path("../assets/agent.py"));
}

/// Runs Lair with an agent that starts a child and then does `deed`. Their standard error is a
/// pipe, which ends only when all of them have ended, so a child that is left has its say.
Finished with_child(const Sandbox& sandbox, std::string_view deed) {
    return sandbox.shell(fmt::format("{{ lair autoplay wumpus --seed 41 --agent '(sleep 20; echo "
                                     "survived >&2) & {}' >/dev/null; "
                                     "echo status $?; }} 2>&1 | cat",
                                     deed));
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "autoplay counts its wins") {
    CHECK(shell("lair autoplay monsters --all").out.ends_with("\nwon 3593 of 5460 (65.81%)\n"));
    CHECK(shell("lair autoplay wumpus --fair --size 9x6 --count 50 --seed 1")
              .out.ends_with("\nwon 50 of 50 (100.00%)\n"));
    check_fails(*this, "lair autoplay wumpus --all --size 7x5", 2, "2,000,000");
}

TEST_CASE_FIXTURE(Sandbox, "autoplay wins Expeditions by proof alone, and keeps their records") {
    CHECK(shell("lair autoplay expedition --seed 1 --count 1 --records runs").out ==
          "Expedition: from seed 1\ngambles taken: 0\ntools used: 0\nwon 1 of 1 (100.00%)\n");
    CHECK(shell("lair review --summary runs/*")
              .out.starts_with("runs/advisor-seed-1.lair\texpedition\tseed 1\tWon by reasoning"));
}

TEST_CASE_FIXTURE(Sandbox, "the example agent plays beside the advisor, and its records agree") {
    const Finished done = shell(with_example("wumpus --seed 1 --count 30 --records games"));
    REQUIRE(done.status == 0);
    CHECK(done.err.empty());
    const auto count = [&](std::string_view player, std::string_view verdict) {
        return occurrences(shell(fmt::format("lair review --summary games/{}-*", player)).out,
                           verdict);
    };
    const int won = count("agent", "\tWon ");
    CHECK(won >= 10);
    CHECK(has(done.out, fmt::format("\nwon{:22}{:9}\n", won, count("advisor", "\tWon "))));
    CHECK(has(done.out, fmt::format("lost by mistake{:10}        0", count("agent", "\tMistake"))));
    CHECK(has(done.out, "Mistake, seed "));
    CHECK(split_lines(done.out).back().starts_with(fmt::format("won {} of 30 (", won)));
    CHECK(has(shell("lair review games/advisor-seed-30.lair").out, "seed 30"));
}

TEST_CASE_FIXTURE(Sandbox, "an agent plays a world file, twisted caves and every cave") {
    write("cave", "twists: echo\nP 0 X\n0 ~ 0\nM 0 G\n");
    CHECK(has(shell(with_example("monsters --world cave")).out, " of 1 ("));
    CHECK(has(shell(with_example("wumpus --twists corners --count 5")).out, " of 5 ("));
    CHECK(has(shell(with_example("monsters --size 3x3 --all")).out, " of 56 ("));
    check_fails(*this, with_example("monsters --world nothing"), 1, "nothing");
    check_fails(*this, with_example("monsters --count 1 --records cave"), 1, "cave");
}

TEST_CASE_FIXTURE(Sandbox, "a faulty agent gets status 1, and the seed of the cave") {
    check_fails(*this, "lair autoplay wumpus --seed 7 --agent 'echo give-up; echo north; cat'", 1,
                "lair: seed 8: the agent said 'north'");
    check_fails(*this, "lair autoplay wumpus --seed 7 --count 2 --agent 'yes give-up'", 1,
                "lair: seed 7: the agent said 'give-up' out of turn");
    const Finished crash = shell("lair autoplay wumpus --seed 7 --agent 'echo oops >&2; exit 9'");
    CHECK(crash.status == 1);
    CHECK(crash.err == "oops\nlair: seed 7: the agent exited with status 9\n");
}

TEST_CASE_FIXTURE(Sandbox, "an agent that answers last lines is blamed at the first") {
    // It has answered the first cave's last line by the time that Lair writes it.
    write("agent", "printf 'give-up\\ngive-up\\n'; read -r turn; read -r turn\n"
                   "while read -r turn; do echo give-up; done\n");
    check_fails(*this, "lair autoplay wumpus --seed 3 --count 50 --agent 'sh agent'", 1,
                "lair: seed 3: the agent said 'give-up' out of turn");
    // Answers that come early are still good, as long as none is left over.
    CHECK(shell("lair autoplay wumpus --count 3 --agent 'yes give-up | head -n 3; cat >heard'")
              .status == 0);
}

TEST_CASE_FIXTURE(Sandbox, "--timeout sets the agent's time, and a bad one is named") {
    check_fails(*this, "lair autoplay wumpus --agent 'sleep 60' --timeout .05", 1,
                "silent for 0.05 seconds; allow more with --timeout");
    CHECK(shell(with_example("wumpus --count 1 --timeout 0")).status == 0);
    for (const char* bad :
         {"-1", "soon", "", ".", "nan", "0.0001", "1.-2", "86401", "99999999999"}) {
        check_fails(*this, fmt::format("lair autoplay wumpus --agent cat --timeout='{}'", bad), 2,
                    fmt::format("0 for none, not '{}'", bad));
    }
    check_fails(*this, "lair autoplay wumpus --timeout 6", 2, "add --agent");
}

TEST_CASE_FIXTURE(Sandbox, "an agent that fails midway is judged out of all the caves") {
    // The example agent wins the first three of these caves, and the fourth never reaches it.
    write("three", fmt::format(R"(while read -r turn; do
                                      case $turn in *'"cave":3,'*) break; esac
                                      echo "$turn"
                                  done | python3 "{}")",
                               test_path("../assets/agent.py")));
    const auto check_fault = [&](std::string_view deed, const std::string& fault) {
        CAPTURE(deed);
        const std::string call = fmt::format(
            "lair autoplay wumpus --fair --seed 1 --count 20 --agent 'sh three; {}'", deed);
        const Finished report = shell(call);
        CHECK(report.status == 1);
        CHECK(has(report.out, "\nwon                     3       20\n"));
        CHECK(has(report.out, "\nnot finished           17        0\n"));
        CHECK(has(report.out, "\nFault, seed 4: the agent " + fault));
        CHECK(report.out.ends_with("\nwon 3 of 20 (15.00%)\n"));
        CHECK(report.err.starts_with("lair: seed 4: the agent " + fault));

        const Finished json = shell(call + " --json");
        CHECK(json.status == 1);
        CHECK(occurrences(json.out, R"("advisor_won":true)") == 20);
        CHECK(occurrences(json.out, R"("won":true)") == 3);
        CHECK(occurrences(json.out, R"("fault":"seed 4: the agent )" + fault) == 17);
    };
    check_fault("exit 1", "exited with status 1");
    check_fault("kill -KILL $$", "was killed by signal 9 (SIGKILL");
    check_fault("echo north", "said 'north'");
}

TEST_CASE_FIXTURE(Sandbox, "an agent that fails in the first cave still gets its report") {
    const std::string call = "lair autoplay wumpus --fair --seed 1 --count 2 ";
    const std::string hung = shell(call + "--agent 'sleep 60' --timeout .05").out;
    CHECK(has(hung, "\nFault, seed 1: the agent was silent"));
    CHECK(hung.ends_with("\nwon 0 of 2 (0.00%)\n"));

    write("agent", R"(printf '"\\\n')");
    CHECK(
        shell(call + "--agent 'sh agent' --json")
            .out.starts_with(
                R"({"cave":0,"seed":"1","won":false,"verdict":"Not finished","fate":null,"steps":0,)"
                R"("advisor_won":true,"fault":"seed 1: the agent said '\"\\'; an answer is )"));
}

TEST_CASE_FIXTURE(Sandbox, "an answer that is left over is a fault in the report and in JSON") {
    const std::string call =
        "lair autoplay wumpus --seed 1 --count 2 --agent 'yes give-up | head -n 3'";
    const std::string report = shell(call).out;
    CHECK(has(report, "\nFault, seed 1: the agent said 'give-up' out of turn"));
    CHECK(report.ends_with("\nwon 0 of 2 (0.00%)\n"));
    CHECK(occurrences(shell(call + " --json").out, "out of turn") == 2);
}

TEST_CASE_FIXTURE(Sandbox, "Lair writes nothing until the agent has finished every cave") {
    write("agent", R"(while read -r turn; do
                          case $turn in *won*) continue; esac
                          { ls games; cat out err; } >>seen
                          echo give-up
                      done)");
    shell("lair generate wumpus --seed 1 >one; { cat one; echo; cat one; echo; cat one; } >set");
    for (const char* caves : {"--count 3", "--count 3 --json", "--seed 1 --count 3", "--world set",
                              "--world set --json"}) {
        CAPTURE(caves);
        const Finished done = shell(fmt::format(
            "rm -rf games; lair autoplay wumpus {} --records games --agent 'sh agent' >out 2>err",
            caves));
        CHECK(done.status == 0);
        CHECK(read("seen").empty());
        CHECK_FALSE(read("out").empty());
        CHECK(occurrences(shell("ls games").out, ".lair\n") == 6);
    }
}

TEST_CASE_FIXTURE(Sandbox, "records that cannot be saved leave the figures whole") {
    const Finished done = shell("lair autoplay wumpus --count 3 --records games --agent "
                                "'rmdir games; touch games; yes give-up | head -n 3'");
    CHECK(done.status == 1);
    CHECK(done.out.ends_with("\nwon 0 of 3 (0.00%)\n"));
    CHECK(done.err.starts_with("lair: games: "));
}

TEST_CASE_FIXTURE(Sandbox, "the report does not wait for the agent to exit, but Lair does") {
    const Finished done =
        shell("lair autoplay wumpus --count 1 --timeout 20 --agent 'echo give-up; "
              "until grep -q \"won 0 of 1\" out; do sleep 0.05; done; "
              "touch exited' >out");
    CHECK(done.status == 0);
    CHECK(exists(home() / "exited"));
}

TEST_CASE_FIXTURE(Sandbox, "--json has a line for each cave, and agrees with the report") {
    CHECK(
        shell(with_example("wumpus --seed 1 --count 1 --json"))
            .out.starts_with(
                R"({"cave":0,"seed":"1","won":false,"verdict":"Mistake","fate":"pit","steps":17,)"));
    const std::string lines = shell("lair autoplay monsters --all --json").out;
    CHECK(occurrences(lines, "\n") == 5460);
    CHECK(occurrences(lines, R"("seed":null,"won":true)") == 3593);
    CHECK_FALSE(has(lines, "advisor_won"));
}

TEST_CASE_FIXTURE(Sandbox, "a set of caves plays as its seeds do, up to the limit") {
    const auto results = [&](std::string_view caves) {
        const std::string out = shell(fmt::format("lair autoplay monsters {}", caves)).out;
        return out.substr(out.find('\n'));
    };
    shell("lair generate monsters --seed 1 --count 10000 >set");
    CHECK(results("--world set") == results("--seed 1 --count 10000"));
    shell("lair generate monsters --seed 1 --count 10001 >set");
    check_fails(*this, "lair autoplay monsters --world set", 1,
                "line 50001: a set holds at most 10000");

    write("set", "P00\n0M0\n00G\n\nP00\n0Z0\n00G\n");
    check_fails(*this, "lair autoplay monsters --world set --agent 'touch started'", 1,
                "set: line 6: in the cave from line 5: unknown symbol 'Z'");
    CHECK_FALSE(exists(home() / "started"));
}

TEST_CASE_FIXTURE(Sandbox, "no child of an agent is left, however Lair ends") {
    const auto check_ends = [&](const std::string& deed, int status) {
        const std::string said = with_child(*this, deed).out;
        CAPTURE(deed);
        CHECK(said.ends_with(fmt::format("status {}\n", status)));
    };
    check_ends("echo north; wait", 1);
    check_ends("exit", 1);
    check_ends("while read -r turn; do case $turn in *won*) ;; *) echo give-up; esac; done", 0);
    for (const int signal : {SIGHUP, SIGINT, SIGPIPE, SIGTERM, SIGALRM, SIGUSR1}) {
        check_ends(fmt::format("kill -{} $PPID; wait", signal), 128 + signal);
    }
}

} // namespace lair::test
