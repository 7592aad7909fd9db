// The real program on a pseudo-terminal, for signals, modes and the very bytes.
#include "support/caves.hpp"
#include "support/pty.hpp"
#include "terminals/answering.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <regex>
#include <thread>

namespace lair::test {
namespace {

using namespace std::chrono_literals;

/// The command for a game in which A1 and A2 are empty, and a step up from A1 is into the wall.
/// `before` and `after` are put around it on the shell's command line.
Words game(const std::string& before = "", const std::string& after = "") {
    return {"sh", "-c",
            before + "exec lair monsters --seed 0 --no-world-file --no-animation " + after};
}

void check_restored(const Pty& pty) {
    CHECK(pty.modes_restored());
    CHECK(pty.screen_restored());
}

/// Curses sends only the cells that change, so this asks for the whole screen after `keys`.
bool shows_after(Pty& pty, const std::string& keys, std::string_view text) {
    pty.send(keys + '\f');
    return pty.sees(text);
}

/// Sends the first keys to a screen that has only just come, and waits for the `text` they bring.
bool answers(Pty& pty, const std::string& keys, std::string_view text) {
    const std::size_t before = pty.output().size();
    const auto has_taken = [&] {
        pty.receive();
        return pty.output().find(text, before) != std::string::npos;
    };
    return answer([&] { pty.send(keys); }, has_taken) && pty.sees(text);
}

/// All that a short game sends, from the first screen to the review.
std::string whole_game(const Sandbox& sandbox, const std::string& options = "") {
    Pty pty(sandbox, game("", options));
    REQUIRE(pty.sees("help"));
    REQUIRE(shows_after(pty, "oiii", "howl,"));
    REQUIRE(shows_after(pty, "sos", "Mistake"));
    REQUIRE(answers(pty, "v\f", "Risk"));
    pty.send("q");
    CHECK(pty.status() == 0);
    return pty.output();
}

bool has_color(const std::string& sent) {
    return std::regex_search(sent, std::regex("\033\\[([0-9]+;)*[34][0-8][;m]"));
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "a signal restores the terminal, is raised again, and loses no move") {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGPIPE}) {
        std::filesystem::remove_all(state());
        Pty pty(*this, game("ulimit -c 0; "));
        REQUIRE(pty.sees("help"));
        REQUIRE(shows_after(pty, "swa", "wall."));
        pty.signal(signal);
        CHECK(pty.status() == 128 + signal);
        check_restored(pty);
        CHECK(has(shell("lair resume").out, "so far is 3."));
    }
}

TEST_CASE_FIXTURE(Sandbox, "a signal ends it even if nobody reads the terminal") {
    Pty pty(*this, game());
    REQUIRE(pty.sees("help"));
    // Once the whole frame is out, Lair is free to read a key.
    while (pty.receive(200ms)) {
    }
    pty.stop_output();
    pty.send("w");
    REQUIRE(eventually([&] { return saved_steps() == 1; }));
    pty.signal(SIGTERM);
    CHECK(pty.status() == 128 + SIGTERM);
    CHECK(pty.modes_restored());
}

TEST_CASE_FIXTURE(Sandbox, "it exits when the terminal closes, though SIGHUP is ignored") {
    Pty pty(*this, game("trap '' HUP; "));
    REQUIRE(pty.sees("help"));
    pty.hang_up();
    CHECK(pty.status() == 1);
}

TEST_CASE_FIXTURE(Sandbox, "an exception restores the terminal, then prints the cause") {
    // Standard input is the terminal, but open for writing only, so reading a key fails.
    Pty pty(*this, game("", "0>/dev/tty"));
    REQUIRE(pty.sees("help"));
    pty.send("s");
    CHECK(pty.status() == 1);
    check_restored(pty);
    CHECK(pty.sees("\033[?1049l"));
    CHECK(pty.sees("lair: cannot read the terminal"));
}

TEST_CASE_FIXTURE(Sandbox,
                  "the screen says that a rank's caves are being dug, and Ctrl-C stops it") {
    Pty pty(*this, {lair_program()});
    REQUIRE(pty.sees("help"));
    // A pseudo-terminal has no screen on which to find a name, so these go by number-pad keys.
    const std::string choose_expedition = "22\r";
    const std::string choose_master = "88\r";
    REQUIRE(shows_after(pty, choose_expedition + choose_master, "Digging"));
    pty.send("\003");
    CHECK(pty.status() == 128 + SIGINT);
    check_restored(pty);
}

TEST_CASE_FIXTURE(Sandbox,
                  "by ear at a terminal, a rank is chosen, and its share line found again") {
    Pty pty(*this, {lair_program(), "--speech"});
    pty.send("4\n2\nleave\nyes\n6\n3\n2\n");
    for (const char* said :
         {"Sage: Not yet played", "Delver Daily: left at depth 1", "Lair Delver Expedition 20"}) {
        REQUIRE_MESSAGE(pty.sees(said), pty.output());
    }
}

TEST_CASE_FIXTURE(Sandbox, "200 resizes of each screen, down to 1x1, break nothing") {
    Pty pty(*this, {lair_program(), "--no-world-file", "--no-animation"});
    REQUIRE(pty.sees("help"));
    Random random(13);
    for (const auto& [keys, shown] :
         {std::pair("\r", "guess"), std::pair("\r", "Steps"), std::pair("\033", "Leave"),
          std::pair("g", "Yes"), std::pair("y", "Over!"), std::pair("v", "moves"),
          std::pair("?", "eaten")}) {
        REQUIRE_MESSAGE(answers(pty, keys, shown), std::string(shown));
        for (int round = 0; round < 200; ++round) {
            pty.resize(round % 20 == 0 ? Size{1, 1}
                                       : Size{1 + random.below(120), 1 + random.below(40)});
            pty.receive(1ms);
        }
        pty.resize({21, 7});
        REQUIRE(pty.sees("Have 21x7"));
        pty.resize({80, 24});
        REQUIRE_MESSAGE(pty.sees(shown), std::string(shown));
    }
    pty.send("q");
    CHECK(pty.status() == 0);
    check_restored(pty);
}

TEST_CASE_FIXTURE(Sandbox, "arrows and the number pad move, and other sequences cost nothing") {
    Pty pty(*this, game());
    REQUIRE(pty.sees("help"));
    pty.send("\033[B\033OA\033[1;2R\033Os\033sц\033[I\033[15~\033[200~sssq\033[201~\033OC\033["
             "D2\033Oxq");
    CHECK(pty.status() == 0);
    CHECK(read(records("playing").at(0))
              .ends_with("play\nmove down\nmove up\nmove right\nmove left\nmove down\nmove up\n"));
}

TEST_CASE_FIXTURE(Sandbox, "keys typed before the first screen find their way through menus only") {
    // The shell waits for a line, so the keys behind that line are there before Lair starts.
    const std::string after_a_line = "read line; ";
    SUBCASE("a menu") {
        Pty pty(*this, {"sh", "-c", after_a_line + "exec lair --no-world-file"});
        pty.send("\n\n\n");
        CHECK(pty.sees("Steps"));
    }
    SUBCASE("a cave") {
        Pty pty(*this, game(after_a_line));
        pty.send("\ns\n");
        REQUIRE(pty.sees("help"));
        pty.send("q");
        CHECK(pty.status() == 0);
        CHECK(saved_steps() == 0);
    }
}

TEST_CASE_FIXTURE(Sandbox, "a doubled key opens a door, and takes no step") {
    Pty pty(*this, {lair_program(), "expedition", "--seed", "1"});
    REQUIRE(pty.sees("help"));
    const auto door_is_open = [&] { return has(read(records("playing").at(0)), "\ndoor 2\n"); };
    REQUIRE(answer([&] { pty.send("22"); }, door_is_open));
    pty.send("q");
    CHECK(pty.status() == 0);
    CHECK(read(records("playing").at(0)).ends_with("door 2\n"));
}

TEST_CASE_FIXTURE(Sandbox, "a reply or an arrow that comes in two pieces is taken whole") {
    Pty pty(*this, game());
    REQUIRE(pty.sees("help"));
    for (const char* piece : {"\033[2", "2;46R", "\033[", "B"}) {
        pty.send(piece);
        std::this_thread::sleep_for(600ms);
    }
    pty.send("q");
    CHECK(pty.status() == 0);
    CHECK(read(records("playing").at(0)).ends_with("play\nmove down\n"));
    CHECK_FALSE(has(pty.output(), "\033[6n")); // Lair never asks for such a reply.
}

TEST_CASE_FIXTURE(Sandbox, "Enter works as CR, LF or the keypad's") {
    for (const std::string enter : {"\r", "\n", "\033OM"}) {
        Pty pty(*this, {lair_program(), "--no-world-file", "--no-animation"});
        REQUIRE(pty.sees("help"));
        CHECK(shows_after(pty, enter + enter, "Steps"));
    }
}

TEST_CASE_FIXTURE(Sandbox, "a terminal that cannot show a screen gets line mode, and the reason") {
    for (const auto& [type, reason] :
         {std::pair("", "TERM is not set"),
          std::pair("no-such-thing", "is unknown (try TERM=xterm-256color)"),
          std::pair("dumb", "cannot move the cursor")}) {
        environment["TERM"] = type;
        Pty pty(*this, game(*type == '\0' ? "unset TERM; " : ""));
        CHECK(pty.sees(reason));
        REQUIRE(pty.sees("What is your move? "));
        pty.send("s\nquit\n");
        CHECK(pty.status() == 0);
        CHECK(has(pty.output(), "so far is 1."));
        CHECK_FALSE(has(pty.output(), "\033"));
        CHECK(pty.modes_restored());
    }
    CHECK(records("playing").size() == 3);
}

TEST_CASE_FIXTURE(Sandbox, "poor terminals play fully, with no colour where there should be none") {
    CHECK(has_color(whole_game(*this)));
    CHECK_FALSE(has_color(whole_game(*this, "--no-color")));
    environment["NO_COLOR"] = "";
    environment["TERM"] = "xterm";
    const std::string eight_colors = whole_game(*this);
    CHECK(has_color(eight_colors));
    CHECK_FALSE(has(eight_colors, "38;5"));
    environment["TERM"] = "vt100";
    CHECK_FALSE(has_color(whole_game(*this)));
    environment["TERM"] = "xterm-256color";
    environment["NO_COLOR"] = "1";
    CHECK_FALSE(has_color(whole_game(*this)));
}

TEST_CASE_FIXTURE(Sandbox, "--ascii and LANG=C send no byte above 127") {
    CHECK_FALSE(is_ascii(whole_game(*this)));
    CHECK(is_ascii(whole_game(*this, "--ascii")));
    environment["LANG"] = std::string("C"); // assigning the literal trips a false warning in GCC 12
    CHECK(is_ascii(whole_game(*this)));
}

TEST_CASE_FIXTURE(Sandbox, "once a step is animated and nobody types, it never wakes" *
                               doctest::skip(!std::filesystem::exists("/proc/self/status"))) {
    Pty pty(*this, {lair_program(), "monsters", "--seed", "0", "--no-world-file"});
    REQUIRE(pty.sees("help"));
    pty.send("s\033");
    REQUIRE(pty.sees("Leave")); // so a lone Esc acts with no key after it
    const auto switches = [&] {
        return pty.process_status("voluntary_ctxt_switches") +
               pty.process_status("nonvoluntary_ctxt_switches");
    };
    CHECK(eventually([&] {
        const long before = switches();
        return !pty.receive(1200ms) && switches() == before;
    }));
}

TEST_CASE_FIXTURE(Sandbox, "with no HOME it says so, and plays on") {
    environment.erase("HOME");
    Pty pty(*this, game());
    REQUIRE(pty.sees("not being saved"));
    pty.send("sos");
    CHECK(pty.sees("Over!"));
    CHECK(answers(pty, "n\f", "Tab"));
    pty.send("q");
    CHECK(pty.status() == 0);
    CHECK(occurrences(pty.output(), "not being saved") == 1);
}

TEST_CASE_FIXTURE(Sandbox, "a locale that is not installed gets a notice, with the remedy") {
    environment["LANG"] = "xx_XX.UTF-8";
    const std::string sent = whole_game(*this);
    CHECK(has(sent, "locale is not installed"));
    CHECK(has(sent, "LC_ALL=C.UTF-8"));
    CHECK_FALSE(has(whole_game(*this, "--ascii"), "locale"));
    environment["LC_ALL"] = "C.UTF-8";
    CHECK_FALSE(has(whole_game(*this), "locale"));
}

TEST_CASE_FIXTURE(Sandbox, "under tmux and screen, Esc and a key that arrive together both act") {
    for (const std::string sign : {"TERM=tmux-256color ", "TERM=screen ", "TMUX=a ", "STY=a "}) {
        Pty pty(*this, game(sign));
        REQUIRE(pty.sees("help"));
        CHECK(shows_after(pty, "x\033w", "wall."));
    }
}

TEST_CASE_FIXTURE(Sandbox, "a second copy does not take the game that the first is playing") {
    Pty first(*this, game());
    REQUIRE(first.sees("help"));
    CHECK(shell("lair resume").status == 1);
    first.send("q");
    CHECK(first.status() == 0);
    CHECK(shell("lair resume").status == 0);
}

} // namespace lair::test
