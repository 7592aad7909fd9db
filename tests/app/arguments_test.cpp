#include "app/arguments.hpp"
#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

app::Arguments arguments_of(std::string_view call) {
    const auto words = split_words(call);
    return app::parse_arguments({words.begin(), words.end()});
}

} // namespace

TEST_CASE("options shape the order, before or after the command") {
    CHECK(arguments_of("").command == app::Command::Menu);
    CHECK(arguments_of("monsters").order == Order::standard(GameId::Monsters, Mode::Classic));
    CHECK(arguments_of("--fair wumpus").order == Order::standard(GameId::Wumpus, Mode::Fair));
    CHECK(arguments_of("wumpus --daily").order ==
          Order::standard(GameId::Wumpus, Mode::Daily, app::today()));
    CHECK(arguments_of("monsters --descent --fair").order ==
          Order::standard(GameId::Monsters, Mode::Descent));

    Order custom{Mode::Custom, Rules::sized(GameId::Wumpus, {8, 6}), 2, Seed{UINT64_MAX}};
    custom.rules.arrow = Arrow::Adjacent;
    const std::string call =
        "generate wumpus --size=8x6 --arrow adjacent --grade 2 --seed 18446744073709551615";
    CHECK(arguments_of(call).order == custom);
    custom.rules.twists = {Twist::Echo, Twist::Corners};
    CHECK(arguments_of("--twists corners,echo " + call).order == custom);
}

TEST_CASE("an Expedition is picked by a seed or a date") {
    CHECK(arguments_of("expedition").order == Order::expedition());
    CHECK(arguments_of("autoplay expedition --seed 5").order == Order::expedition(Seed{5}));
    CHECK(arguments_of("Generate Expedition --daily=2026-12-25").order ==
          Order::expedition(parse_date("2026-12-25").value()));
    CHECK(arguments_of("expedition --daily").order.mode == Mode::DailyExpedition);
}

TEST_CASE("a review takes records, and the front ends take a style") {
    using Names = std::vector<std::string>;
    CHECK(arguments_of("review --plain -- --odd.lair").records == Names{"--odd.lair"});
    CHECK(arguments_of("review a --summary b").records == Names{"a", "b"});
    const app::StyleFlags style = arguments_of("learn --keys VI --speech --no-animation").style;
    CHECK(style.keys == KeyScheme::Vi);
    CHECK((style.speech && style.no_animation && !style.ascii && !style.no_color));
}

TEST_CASE("--agent may be repeated, and the same command twice counts once") {
    using Commands = std::vector<std::string>;
    CHECK(arguments_of("autoplay wumpus").agents.empty());
    CHECK(arguments_of("autoplay wumpus --agent b --agent=a --agent b").agents ==
          Commands{"b", "a"});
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
        {"autoplay wumpus --all --count 3", "contradict"},
        {"autoplay wumpus --all --twists echo", "contradict"},
        {"autoplay wumpus --world f --count 3", "contradict"},
        {"wumpus --descent --twists echo", "contradict"},
        {"expedition --daily --seed 1", "contradict"},
        {"wumpus --seed random", "from 0 to"},
        {"wumpus --seed=", "from 0 to"},
        {"wumpus --grade any", "from 0 to 99"},
        {"wumpus --twists echo,fog", "corners"},
        {"wumpus --twists echo --size 11x7", "10x7"},
        {"expedition --size 5x5", "not an option of 'lair expedition'"},
        {"autoplay expedition --agent cat", "not an option of 'lair autoplay expedition'"},
        {"odds expedition --seed 1", "monsters or wumpus, not 'expedition'"},
        {"odds wumpus --size 5x5", "--seed N"},
        {"odds wumpus --seed 1 --why 3B", "a room"},
        {"odds wumpus --seed 1 --answer", "not an option of 'lair odds'"},
        {"autoplay wumpus --agent cat --agent=", "must be a command"},
        {"autoplay wumpus --records=", "must be a folder"},
        {"expedition --rank 0", "--rank must be a whole number from 1 to 5, not '0'"},
        {"generate expedition --rank 6", "not '6'"},
        {"wumpus --rank 2", "not an option"},
        {"review a b", "did not expect 'b'"}};
    for (const auto& call : calls) {
        const std::string error = error_of([&] { arguments_of(call.first); });
        CAPTURE(error);
        CHECK_THROWS_AS(arguments_of(call.first), app::UsageError);
        CHECK(has(error, call.second));
    }
}

} // namespace lair::test
