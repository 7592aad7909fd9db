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
/// good, and `m` turns the mouse off. `0`, `1` and `2` choose a ColorDepth.
void show_test_card_at(ColorDepth depth) {
    term::Terminal terminal(depth);
    terminal.set_mouse(true);
    while (true) {
        const ui::Display display = terminal.display();
        picture::Canvas canvas(terminal.size(), ui::richest_look(display, {}));
        if (canvas.look().color) {
            canvas.set({0, 0},
                       {U'a',
                        {.foreground = picture::rgb(canvas.look().full ? 0xff8700 : 0xff0000),
                         .background = picture::black}});
        }
        canvas.write(
            {0, 1}, fmt::format("colors:{},unicode:{}", display.colors, canvas.look().unicode), {});
        canvas.write({0, terminal.size().height - 1}, "ready", {});
        canvas.set_cursor(picture::Point{40, 10});
        terminal.paint(canvas);
        for (const ui::Key& key : terminal.read()) {
            if (ui::is(key, 'q')) {
                return;
            }
            for (const ColorDepth each :
                 {ColorDepth::Automatic, ColorDepth::Direct, ColorDepth::Palette}) {
                if (ui::is(key, static_cast<char>('0' + ordinal(each)))) {
                    terminal.set_color_depth(each);
                }
            }
            terminal.set_mouse(!ui::is(key, 'm'));
            while (ui::is(key, 'b')) {
                std::this_thread::sleep_for(std::chrono::hours(1));
            }
        }
    }
}

void show_test_card() {
    show_test_card_at(ColorDepth::Automatic);
}

// The card's letter, as it is sent at each depth.
constexpr std::string_view in_24_bits = "\033[38;2;253;133;1m\033[48;2;1;1;1ma";
constexpr std::string_view in_256_colors = "\033[38;5;208m\033[48;5;16ma";
constexpr std::string_view in_8_colors = "\033[31m\033[40ma";

/// All that is sent for the card, on a terminal of this type.
std::string test_card_on(Sandbox& sandbox, const std::string& type,
                         ColorDepth depth = ColorDepth::Automatic) {
    sandbox.environment["TERM"] = type;
    Pty pty(sandbox, [depth] { show_test_card_at(depth); });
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
    CHECK(has(test_card_on(*this, "xterm-256color"), in_256_colors));
    CHECK(has(test_card_on(*this, "xterm"), in_8_colors));
}

TEST_CASE_FIXTURE(Sandbox, "a description with 24-bit colour gets it with semicolons, not colons") {
    describe(*this, "xterm-direct|direct colour,\n\tRGB, colors#0x1000000,\n"
                    "\tsetaf=\\E[38:2::%p1%dm, setab=\\E[48:2::%p1%dm, use=xterm-256color,");
    CHECK(has(test_card_on(*this, "xterm-direct"), in_24_bits));
    CHECK(has(test_card_on(*this, "xterm-direct", ColorDepth::Palette), in_256_colors));

    describe(*this, "flagged|with tmux's flag,\n\tTc, use=xterm-256color,");
    CHECK(has(test_card_on(*this, "flagged"), in_24_bits));
}

TEST_CASE_FIXTURE(Sandbox, "COLORTERM gives 24-bit colour on any type, except inside GNU screen") {
    for (const char* offer : {"truecolor", "24bit"}) {
        environment["COLORTERM"] = offer;
        for (const std::string type : {"xterm", "xterm-256color", "screen-256color",
                                       "xterm-ghostty", "wezterm", "not-described"}) {
            CAPTURE(type);
            CHECK(has(test_card_on(*this, type), in_24_bits));
        }
    }
    CHECK(has(test_card_on(*this, "vt100"), "colors:0,"));
    environment["STY"] = "1.name";
    CHECK(has(test_card_on(*this, "screen-256color"), in_256_colors));
}

TEST_CASE_FIXTURE(Sandbox, "the player's depth is used whatever the terminal says") {
    for (const std::string type : {"xterm", "screen", "xterm-256color", "not-described"}) {
        CAPTURE(type);
        CHECK(has(test_card_on(*this, type, ColorDepth::Direct), in_24_bits));
        CHECK(has(test_card_on(*this, type, ColorDepth::Palette), in_256_colors));
    }
    environment["COLORTERM"] = "truecolor";
    CHECK(has(test_card_on(*this, "xterm-256color", ColorDepth::Palette), in_256_colors));
    // The plain look stays readable on a terminal that cannot show the depth.
    CHECK(has(test_card_on(*this, "linux", ColorDepth::Direct), in_8_colors));
}

TEST_CASE_FIXTURE(Sandbox, "a change of depth acts at once, and can be taken back") {
    describe(*this, "own|with its own alternate screen,\n"
                    "\tsmcup=\\E[?1049h<in>, rmcup=<out>\\E[?1049l, use=xterm,");
    environment["TERM"] = "own";
    Pty pty(*this, show_test_card);
    REQUIRE(pty.sees(in_8_colors));
    pty.send("1");
    REQUIRE(pty.sees(in_24_bits));
    pty.send("2");
    REQUIRE(pty.sees(in_256_colors));
    pty.send("0");
    REQUIRE(pty.sees(in_8_colors));
    pty.send("q");
    CHECK(pty.status() == 0);
    CHECK(pty.modes_restored());
    // At each depth, all but the colours is still the terminal's own.
    CHECK(occurrences(pty.output(), "<in>") == 4);
    CHECK(occurrences(pty.output(), "<out>") == 4);
}

TEST_CASE_FIXTURE(Sandbox, "a type that needed the player's depth plays on without it") {
    environment["TERM"] = "not-described";
    Pty pty(*this, [] { show_test_card_at(ColorDepth::Direct); });
    REQUIRE(pty.sees(in_24_bits));
    pty.send("0");
    CHECK(pty.sees(in_256_colors));
}

TEST_CASE_FIXTURE(Sandbox, "a variety with no description is played as the type that it is of") {
    for (const char* type : {"xterm-not-described", "screen-not-described"}) {
        CHECK(has(test_card_on(*this, type), "colors:256,unicode:true"));
    }
}

TEST_CASE_FIXTURE(Sandbox, "any other type with no description is an xterm, if COLORTERM is set") {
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
