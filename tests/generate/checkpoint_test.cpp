// Every search can be watched and stopped through its checkpoint.
#include "lair/generate/expedition.hpp"

#include <doctest/doctest.h>

#include <exception>

namespace lair::test {
namespace {

class SearchStopped : public std::exception {};

/// Checks that `search` calls its checkpoint again and again, and ends as soon as that throws.
void check_stops(const std::function<void(const Checkpoint&)>& search) {
    constexpr int calls_before_stopping = 20;
    int calls = 0;
    const Checkpoint stop_soon = [&calls] {
        ++calls;
        if (calls >= calls_before_stopping) {
            throw SearchStopped();
        }
    };
    CHECK_THROWS_AS(search(stop_soon), SearchStopped);
    CHECK(calls == calls_before_stopping);
}

} // namespace

TEST_CASE("a checkpoint stops the search of every rank") {
    for (const Rank rank : all_ranks) {
        check_stops([&](const Checkpoint& stop) { generate_expedition(1, rank, stop); });
    }
}

TEST_CASE("a checkpoint stops the search for a Descent, and for a high grade") {
    constexpr int impossible_grade = 50;
    for (const GameId game : all_games) {
        const Rules rules = Rules::classic(game);
        check_stops([&](const Checkpoint& stop) { generate_descent(game, rules.arrow, 1, stop); });
        check_stops([&](const Checkpoint& stop) { generate(rules, impossible_grade, 1, stop); });
    }
}

TEST_CASE("a checkpoint that only watches changes no cave") {
    const Rules rules = Rules::classic(GameId::Wumpus);
    int calls = 0;
    const Checkpoint count = [&calls] { ++calls; };
    CHECK(generate(rules, 2, 1, count) == generate(rules, 2, 1));
    CHECK(calls > 0);
}

} // namespace lair::test
