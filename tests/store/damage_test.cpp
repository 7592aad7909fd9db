// The fuzzers' checks, on seeded damage.
#include "fuzz/targets.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {
namespace {

void check_damaged(const std::string& clean, bool (*target)(std::string_view)) {
    CHECK(target(clean));
    Random random(7);
    const auto place = [&] {
        return static_cast<std::size_t>(random.below(static_cast<int>(clean.size())));
    };
    for (int round = 0; round < 200; ++round) {
        std::string damaged = clean;
        const char byte = round % 2 == 0 ? clean[place()] : static_cast<char>(random.below(256));
        damaged[place()] = byte;
        CAPTURE(damaged);
        CHECK_NOTHROW(target(round % 5 == 0 ? damaged.substr(0, place()) : damaged));
    }
}

} // namespace

TEST_CASE("seeded damage to each kind of text is refused or read soundly") {
    for (const std::string file :
         {"wumpusworld", "monstersworld", "textbook-grid", "survey", "veins"}) {
        check_damaged(test_file("data/" + file + ".txt"), fuzz::world);
    }
    for (const std::string file :
         {"v1/daily", "v1/unfinished", "v2/twisted", "v2/expedition", "v3/veins", "v4/sage"}) {
        check_damaged(test_file("data/" + file + ".lair"), fuzz::record);
    }
    for (const std::string version : {"v1", "v2", "v3", "v4"}) {
        check_damaged(test_file("data/" + version + "/scores"), fuzz::scores);
        check_damaged(test_file("data/" + version + "/settings"), fuzz::settings);
    }
    check_damaged(test_file("data/survey.txt") + '\n' + test_file("data/survey.txt"), fuzz::worlds);
    check_damaged("mark B3 hazard", fuzz::action);
}

} // namespace lair::test
