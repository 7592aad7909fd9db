// The files in tests/data/v1 are never edited: every later release must open them as they are.
#include "fuzz/targets.hpp"
#include "lair/store/record.hpp"
#include "lair/store/scores_file.hpp"
#include "lair/store/settings_file.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

std::string record_error(const std::string& text) {
    return error_of([&] { store::parse_record(text); });
}

} // namespace

TEST_CASE("version 1 records open") {
    const Run unfinished = store::load_record(test_path("data/v1/unfinished.lair"));
    CHECK(unfinished.setup().seed == UINT64_MAX);
    CHECK(unfinished.setup().least_grade == 1);
    CHECK(unfinished.setup().origin == Origin::TypedSeed);
    CHECK(unfinished.game().steps() == 3);
    CHECK(unfinished.known().player == room("A2"));
    CHECK(unfinished.attempt().marks()[room("C1")] == Mark::Hazard);
    CHECK(unfinished.attempt().marks()[room("B1")] == Mark::None);
    CHECK(unfinished.helped());

    const Run lost = store::load_record(test_path("data/v1/lost.lair"));
    CHECK(lost.setup().rules == short_arrow_wumpus);
    CHECK(lost.game().ending()->fate == Fate::Missed);

    const Run daily = store::load_record(test_path("data/v1/daily.lair"));
    CHECK(daily.setup().date == parse_date("2026-12-25"));
    CHECK(daily.depth() == 2);
    CHECK(daily.game().ending()->fate == Fate::GaveUp);
}

TEST_CASE("version 1 scores and settings open") {
    const store::Ledger ledger = store::parse_scores(test_file("data/v1/scores"));
    CHECK(ledger.scores.of(GameId::Monsters, Mode::Classic) == Tally{12, 7, 3, 1, 2, 4, 50, 0, 0});
    CHECK(ledger.scores.of(GameId::Wumpus, Mode::Descent).deepest_steps == 311);
    CHECK(store::parse_scores(store::format_scores(ledger)) == ledger);

    const Settings settings = store::parse_settings(test_file("data/v1/settings"));
    CHECK(settings.style == Style{KeyScheme::Vi, true, false});
    CHECK(settings.game == GameId::Wumpus);
    CHECK(settings.mode == Mode::Custom);
    CHECK(settings.custom[1].rules == Rules{GameId::Wumpus, {20, 12}, 60, Arrow::Adjacent});
    CHECK(settings.custom[1].least_grade == 2);
    CHECK(store::parse_settings(store::format_settings(settings)) == settings);
}

TEST_CASE("a record torn at any byte of its last line resumes from the line before") {
    const std::string whole = test_file("data/v1/unfinished.lair");
    const std::string line = "move right\n";
    for (std::size_t length = 0; length < line.size(); ++length) {
        const store::Replay replay = store::parse_record(whole + line.substr(0, length));
        CHECK(replay.run.game().steps() == 3);
        CHECK(replay.length == whole.size());
    }
}

TEST_CASE("a death stands without its final newline") {
    std::string text = test_file("data/v1/lost.lair");
    text.pop_back();
    CHECK(store::parse_record(text).run.over());
}

TEST_CASE("a record that is newer, damaged or against the rules is refused with the cause") {
    const std::string unfinished = test_file("data/v1/unfinished.lair");
    CHECK(has(record_error("lair record 2\nanything\n"), "version 2 is newer"));
    CHECK(has(record_error("hello\n"), "not a Lair record"));
    CHECK(has(record_error(unfinished.substr(0, unfinished.find("0 0 M G"))), "the cave is 4x2"));
    CHECK(has(record_error(unfinished + "dance\n"), "unknown action 'dance'"));
    CHECK(has(record_error(unfinished + "move up up\n"), "did not expect 'up'"));
    CHECK(has(record_error(unfinished + "shoot up\n"), "breaks the rules"));
    CHECK(has(record_error(unfinished + "descend\n"), "breaks the rules"));
    CHECK(has(record_error(test_file("data/v1/lost.lair") + "move up\n"), "already over"));
}

TEST_CASE("seeded damage to each kind of file is refused or read soundly") {
    using Target = bool (*)(std::string_view);
    const std::vector<std::pair<const char*, Target>> samples{
        {"data/wumpusworld.txt", fuzz::world}, {"data/monstersworld.txt", fuzz::world},
        {"data/v1/daily.lair", fuzz::record},  {"data/v1/unfinished.lair", fuzz::record},
        {"data/v1/scores", fuzz::scores},      {"data/v1/settings", fuzz::settings}};
    Random random(7);
    for (const auto& [file, target] : samples) {
        const std::string clean = test_file(file);
        CHECK(target(clean));
        const auto place = [&] {
            return static_cast<std::size_t>(random.below(static_cast<int>(clean.size())));
        };
        for (int round = 0; round < 300; ++round) {
            std::string damaged = clean;
            const char byte =
                round % 2 == 0 ? clean[place()] : static_cast<char>(random.below(256));
            damaged[place()] = byte;
            CHECK_NOTHROW(target(round % 5 == 0 ? damaged.substr(0, place()) : damaged));
        }
    }
}

} // namespace lair::test
