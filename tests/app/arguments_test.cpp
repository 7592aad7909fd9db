#include "lair/app/options.hpp"
#include "lair/core/strings.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

app::Arguments arguments_of(std::string_view call) {
    std::vector<std::string> words;
    for (; !call.empty(); call = split_once(call, ' ').second) {
        words.emplace_back(split_once(call, ' ').first);
    }
    return app::parse_arguments(words);
}

} // namespace

TEST_CASE("options shape the order, before or after the command") {
    CHECK(arguments_of("").command == app::Command::Menu);
    CHECK(arguments_of("monsters").order == Order::standard(GameId::Monsters, Mode::Classic));
    CHECK(arguments_of("--fair wumpus").order == Order::standard(GameId::Wumpus, Mode::Fair));
    CHECK(arguments_of("wumpus --daily").order == Order::standard(GameId::Wumpus, Mode::Daily));
    CHECK(arguments_of("monsters --descent --fair").order ==
          Order::standard(GameId::Monsters, Mode::Descent));
    CHECK(arguments_of(
              "generate wumpus --size=8x6 --arrow adjacent --grade 2 --seed 18446744073709551615")
              .order ==
          Order{Mode::Custom, {GameId::Wumpus, {8, 6}, 8, Arrow::Adjacent}, 2, UINT64_MAX, {}});
    CHECK(arguments_of("review --plain -- --odd.lair").file == "--odd.lair");
    CHECK(arguments_of("resume --keys vi --ascii").style.applied_to({}) ==
          Style{KeyScheme::Vi, true, true});
}

TEST_CASE("a wrong call is refused with what is allowed") {
    const std::vector<std::pair<const char*, const char*>> calls{
        {"monsters --seed -1", "from 0 to 18446744073709551615"},
        {"monsters --seed 18446744073709551616", "from 0 to"},
        {"monsters --seed 12x", "not '12x'"},
        {"monsters --seed", "needs a value"},
        {"monsters --fair=yes", "takes no value"},
        {"monsters --seed 1 --seed 2", "twice"},
        {"monsters --size 2x9", "from 3x3 to 20x12"},
        {"monsters --hazards 5", "from 1 to 4"},
        {"wumpus --hazards 0", "from 1 to 6"},
        {"wumpus --daily=2026-02-30", "YYYY-MM-DD"},
        {"wumpus --daily 2026-02-03", "--daily=YYYY-MM-DD"},
        {"wumpus --arrow curved", "line or adjacent"},
        {"monsters --arrow line", "no arrow"},
        {"--keys emacs", "own, wasd or vi"},
        {"monsters --colour", "unknown option '--colour'"},
        {"monsters --see 1", "unknown option"},
        {"monsters -\x1b", "'-\\x1b'"},
        {"dragons", "unknown command"},
        {"generate", "monsters or wumpus"},
        {"scores extra", "did not expect 'extra'"},
        {"generate wumpus --count 0", "from 1 to"},
        {"odds wumpus", "--world"},
        {"--seed 1", "not an option of 'lair'"},
        {"autoplay wumpus --descent", "not an option of 'lair autoplay'"},
        {"monsters --world f --seed 1", "contradict"},
        {"monsters --world f --fair", "contradict"},
        {"monsters --descent --size 5x5", "contradict"},
        {"wumpus --daily --arrow line", "contradict"},
        {"wumpus --daily --seed 1", "contradict"},
        {"autoplay wumpus --all --count 3", "contradict"}};
    for (const auto& call : calls) {
        const std::string error = error_of([&] { arguments_of(call.first); });
        CAPTURE(error);
        CHECK_THROWS_AS(arguments_of(call.first), app::UsageError);
        CHECK(has(error, call.second));
    }
}

TEST_CASE("the help, the manual and the completion name every option") {
    const std::string manual = test_file("../docs/command-line.md");
    const std::string man_page = test_file("../docs/lair.6");
    const std::string completion = test_file("../assets/lair.bash");
    for (const app::Option& option : app::options) {
        const std::string flag = std::string("--").append(option.name);
        std::string in_roff;
        for (const char letter : flag) {
            in_roff += letter == '-' ? "\\-" : std::string{letter};
        }
        CAPTURE(flag);
        CHECK(has(app::help_for(app::Command::Menu), flag));
        CHECK(has(manual, flag));
        CHECK(has(man_page, in_roff));
        CHECK(has(completion, flag));
    }
    CHECK_FALSE(has(app::help_for(app::Command::Scores), "--seed"));
}

} // namespace lair::test
