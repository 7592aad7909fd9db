// Keeps the help, the manual, the man page and the completion in step with the parser.
#include "app/options.hpp"
#include "lair/core/strings.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

namespace lair::test {
namespace {

using WordSet = std::set<std::string>;

WordSet flags_of(app::Command command) {
    WordSet flags;
    for (const app::Option& option : app::options()) {
        if (option.commands.contains(command)) {
            flags.insert("--" + option.name);
        }
    }
    return flags;
}

WordSet every_flag() {
    WordSet flags;
    for (const app::Usage& usage : app::usages()) {
        flags.merge(flags_of(usage.command));
    }
    return flags;
}

WordSet flags_in(std::string_view text) {
    WordSet flags;
    for (const std::string_view word : split_words(text, " \n`'\"[]=|,.;:()")) {
        if (word.starts_with("--") && word.back() != '-') {
            flags.emplace(word);
        }
    }
    return flags;
}

/// "generate wumpus" for "generate GAME"
std::string example_of(const app::Usage& usage) {
    const auto [verb, object] = split_once(usage.call, ' ');
    if (usage.command == app::Command::Play) {
        return "wumpus";
    }
    if (object == "GAME") {
        return fmt::format("{} wumpus", verb);
    }
    return std::string(object == "[FILE]" ? verb : usage.call);
}

/// The page without its changes of font, and with plain hyphens.
std::string man_page() {
    const std::string roff = test_file("../docs/lair.6");
    std::string plain;
    for (std::size_t i = 0; i < roff.size(); ++i) {
        if (roff[i] != '\\') {
            plain += roff[i];
        } else if (roff.at(i + 1) == 'f') {
            i += 2;
        }
    }
    return plain;
}

/// What Tab offers after "lair WORDS", whose last word is the one being typed. Bash goes without
/// the builtins that macOS's lacks.
WordSet completions(const Sandbox& sandbox, std::string_view words) {
    const std::string offered =
        sandbox
            .shell("bash",
                   fmt::format("enable -n mapfile compopt; source '{}'; COMP_WORDS=(lair {}); "
                               "COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _lair; "
                               "echo \"${{COMPREPLY[@]}}\"",
                               test_path("../assets/lair.bash"), words))
            .out;
    const auto each = split_words(offered);
    return {each.begin(), each.end()};
}

} // namespace

TEST_CASE("the general help, the manual and the man page have every command and option, no more") {
    for (const std::string& page :
         {app::help_for(app::Command::Menu), test_file("../docs/command-line.md"), man_page()}) {
        CAPTURE(page.substr(0, 20));
        CHECK(flags_in(page) == every_flag());
        for (const app::Usage& usage : app::usages()) {
            CAPTURE(usage.call);
            CHECK((usage.command == app::Command::Play ||
                   has(page, fmt::format("lair {}", usage.call))));
        }
    }
}

TEST_CASE_FIXTURE(Sandbox, "a command's help and completion have just its options") {
    CHECK(shell("lair --version").out == "lair 4.0.0\n");
    for (const app::Usage& usage : app::usages()) {
        const std::string call = example_of(usage);
        CAPTURE(call);
        CHECK(completions(*this, call + " --") == flags_of(usage.command));
        const Finished help = shell(fmt::format("lair {} --help", call));
        CHECK(help.status == 0);
        CHECK(has(help.out, fmt::format("lair {}", usage.call)));
        CHECK(flags_in(help.out) == (call.empty() ? every_flag() : flags_of(usage.command)));
        for (const std::string_view line : split_lines(help.out)) {
            CHECK(line.size() <= 80);
        }
    }
}

TEST_CASE_FIXTURE(Sandbox, "the completion offers commands, values and files") {
    for (const app::Usage& usage : app::usages()) {
        std::string typed;
        const std::string call = example_of(usage);
        for (const std::string_view word : split_words(call)) {
            CHECK(completions(*this, typed + " ''").contains(std::string(word)));
            typed = word;
        }
    }
    write("class/ann.lair", "");
    write("cave.txt", "");
    CHECK(completions(*this, "monsters --ar").empty());
    CHECK(completions(*this, "wumpus --daily =").empty());
    CHECK(completions(*this, "wumpus --daily = 20").empty());
    CHECK(completions(*this, "wumpus --daily --pl") == WordSet{"--plain"});
    CHECK(completions(*this, "--keys = v") == WordSet{"vi"});
    CHECK(completions(*this, "wumpus --twists ''") ==
          WordSet{spellings<Twist>.begin(), spellings<Twist>.end()});
    CHECK(completions(*this, "wumpus --twists echo,c") == WordSet{"echo,corners"});
    CHECK(completions(*this, "wumpus --world ca") == WordSet{"cave.txt"});
    CHECK(completions(*this, "autoplay wumpus --records c") == WordSet{"class"});
    CHECK(completions(*this, "review --summary class/") == WordSet{"class/ann.lair"});
}

} // namespace lair::test
