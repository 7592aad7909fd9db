// The Terminal class on a pseudo-terminal, with no game round it.
#include "lair/term/terminal.hpp"
#include "support/caves.hpp"
#include "support/pty.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>
#include <thread>

namespace lair::test {
namespace {

/// Shows what the terminal can do and a coloured letter, until `q`. `b` makes it busy for
/// good, and `m` turns the mouse off.
void show_test_card() {
    term::Terminal terminal;
    terminal.set_mouse(true);
    while (true) {
        picture::Canvas canvas(terminal.size(),
                               {.full = terminal.colors() >= 256, .color = terminal.colors() > 0});
        if (canvas.look().color) {
            canvas.set({0, 0},
                       {U'a',
                        {.foreground = picture::rgb(canvas.look().full ? 0xff8700 : 0xff0000),
                         .background = picture::black}});
        }
        canvas.write(
            {0, 1},
            fmt::format("colors:{},unicode:{}", terminal.colors(), terminal.shows_unicode()), {});
        canvas.write({0, terminal.size().height - 1}, "ready", {});
        canvas.set_cursor(picture::Point{40, 10});
        terminal.paint(canvas);
        for (const ui::Key& key : terminal.read()) {
            if (ui::is(key, 'q')) {
                return;
            }
            terminal.set_mouse(!ui::is(key, 'm'));
            while (ui::is(key, 'b')) {
                std::this_thread::sleep_for(std::chrono::hours(1));
            }
        }
    }
}

/// All that is sent for the card, on a terminal of this type.
std::string test_card_on(Sandbox& sandbox, const std::string& type) {
    sandbox.environment["TERM"] = type;
    Pty pty(sandbox, show_test_card);
    REQUIRE(pty.sees("ready"));
    pty.send("q");
    CHECK(pty.status() == 0);
    CHECK(pty.modes_restored());
    CHECK(pty.screen_restored());
    return pty.output();
}

/// Describes a terminal that the system may not know, as another with some changes.
void describe(Sandbox& sandbox, std::string_view entry) {
    sandbox.environment["TERMINFO"] = sandbox.home() / "terminfo";
    sandbox.write("entry", fmt::format("{}\n", entry));
    REQUIRE(sandbox.shell("tic -x -o terminfo entry").status == 0);
}

} // namespace

TEST_CASE_FIXTURE(Sandbox, "the palette is never touched, not even after Ctrl-Z") {
    for (const char* type : {"xterm-256color", "linux"}) {
        environment["TERM"] = type;
        Pty pty(*this, show_test_card);
        // With no shell to continue it, the system does not stop the program, and it resumes.
        for (const int signal : {SIGTSTP, SIGCONT, SIGWINCH}) {
            REQUIRE(pty.sees("ready"));
            pty.signal(signal);
        }
        REQUIRE(pty.sees("ready"));
        pty.send("q");
        CHECK(pty.status() == 0);
        CHECK_FALSE(has(pty.output(), "\033]"));
        CHECK(occurrences(pty.output(), "\033[?1000h") == 3);
        CHECK(pty.screen_restored());
    }
}

TEST_CASE_FIXTURE(Sandbox, "the Linux console and a VT100 get ASCII, and VTE gets Unicode") {
    describe(*this, "vte-256color|a VTE terminal,\n\tuse=xterm-256color,");
    CHECK(has(test_card_on(*this, "linux"), "colors:8,unicode:false"));
    CHECK(has(test_card_on(*this, "vt100"), "colors:0,unicode:false"));
    CHECK(has(test_card_on(*this, "vte-256color"), "colors:256,unicode:true"));
}

TEST_CASE_FIXTURE(Sandbox, "colours are sent as the terminal counts them") {
    CHECK(has(test_card_on(*this, "xterm-256color"), "\033[38;5;208m\033[48;5;16ma"));
    CHECK(has(test_card_on(*this, "xterm"), "\033[31m\033[40ma"));

    const std::string as_rgb = R"(8:2::%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%d%;m)";
    describe(*this,
             fmt::format("xterm-direct|direct colour,\n\tRGB, colors#0x1000000, ccc@, initc@,\n"
                         "\tsetaf=\\E[%?%p1%{{8}}%<%t3%p1%d%e3{0},\n"
                         "\tsetab=\\E[%?%p1%{{8}}%<%t4%p1%d%e4{0},\n\tuse=xterm-256color,",
                         as_rgb));
    const std::string in_24_bits = "\033[38:2::253:133:1m\033[48:2::1:1:1ma";
    CHECK(has(test_card_on(*this, "xterm-direct"), in_24_bits));
    CHECK_FALSE(has(test_card_on(*this, "xterm-256color"), in_24_bits));
    for (const char* offer : {"truecolor", "24bit"}) {
        environment["COLORTERM"] = offer;
        CHECK(has(test_card_on(*this, "xterm-256color"), in_24_bits));
        CHECK(has(test_card_on(*this, "screen-256color"), "colors:256,")); // it has no -direct
    }
}

TEST_CASE_FIXTURE(Sandbox, "an xterm or a foot with no description is taken for xterm-256color") {
    for (const char* type : {"xterm-not-described", "foot-not-described"}) {
        CHECK(has(test_card_on(*this, type), "colors:256,unicode:true"));
    }
}

TEST_CASE_FIXTURE(Sandbox, "so is any other type with no description, if COLORTERM is set") {
    environment["COLORTERM"] = "yes";
    CHECK(has(test_card_on(*this, "not-described"), "colors:256,unicode:true"));
}

TEST_CASE_FIXTURE(Sandbox, "the wheel sends no arrows, and its mode is put back afterwards") {
    const std::string sent = test_card_on(*this, "xterm-256color");
    CHECK(sent.find("\033[?1007s\033[?1007l") < sent.find("ready"));
    CHECK(has(sent.substr(sent.find("ready")), "\033[?1007h\033[?1007r"));
    CHECK_FALSE(has(test_card_on(*this, "vt100"), "1007"));
}

TEST_CASE_FIXTURE(Sandbox, "the cursor rests where the canvas says, and the mouse can be let go") {
    Pty pty(*this, show_test_card);
    REQUIRE(pty.sees("ready"));
    CHECK(pty.sees("\033[11;41H"));
    pty.send("m");
    CHECK(pty.sees("\033[?1000l"));
    pty.send("x");
    CHECK(pty.sees("\033[?1000h"));
}

TEST_CASE_FIXTURE(Sandbox, "Ctrl-C during long work ends it, with the terminal restored") {
    Pty pty(*this, show_test_card);
    REQUIRE(pty.sees("ready"));
    pty.send("mb");
    REQUIRE(pty.sees("\033[?1000l"));
    REQUIRE(pty.sees("\033[?1000h"));
    pty.send("\003");
    CHECK(pty.status() == 128 + SIGINT);
    CHECK(pty.modes_restored());
    CHECK(pty.screen_restored());
}

TEST_CASE_FIXTURE(Sandbox, "a read ends at its timeout, also one that is already past") {
    Pty pty(*this, [] {
        using namespace std::chrono_literals;
        term::Terminal terminal;
        if (!terminal.read(5ms).empty() || !terminal.read(-5ms).empty()) {
            throw std::logic_error("keys came from nowhere");
        }
    });
    CHECK(pty.status() == 0);
}

} // namespace lair::test
