#include "lair/play/autoplay.hpp"
#include "support/caves.hpp"
#include "support/oracle.hpp"

#include <doctest/doctest.h>

#include <map>
#include <utility>

namespace lair::test {
namespace {

int won_by_autoplay(const Rules& rules) {
    Autoplayer player;
    int won = 0;
    for_each_cave(rules, [&](const Cave& cave) { won += player.wins(cave) ? 1 : 0; });
    return won;
}

using Policy = std::function<std::vector<Move>(const Knowledge&)>;

/// The caves won by the best of the moves that `policy` offers, by plain search.
int most_wins(const Knowledge& known, const std::vector<Layout>& caves, const Policy& policy) {
    const bool hunt = known.rules.has_wumpus();
    int most = 0;
    for (const Move& move : policy(known)) {
        const Room* room = std::get_if<Room>(&move);
        RoomSet reach; // The move wins at once if the goal is in one of these rooms.
        if (room == nullptr) {
            reach = known.rules.flight(std::get<Shot>(move));
        } else if (!hunt) {
            reach = {*room};
        }
        int won = 0;
        std::map<std::pair<bool, bool>, std::vector<Layout>> outcomes;
        for (const Layout& cave : caves) {
            won += reach.contains(cave.goal) ? 1 : 0;
            if (room != nullptr && cave.goal != *room && !cave.hazards.contains(*room)) {
                const RoomSet& beside = RoomSet::adjacent_to(*room);
                outcomes[{beside.meets(cave.hazards), hunt && beside.contains(cave.goal)}]
                    .push_back(cave);
            }
        }
        for (const auto& [felt, rest] : outcomes) {
            Knowledge next = known;
            next.learn({*room, {felt.first ? 1 : 0, felt.second}});
            won += most_wins(next, rest, policy);
        }
        most = std::max(most, won);
        if (std::cmp_equal(most, caves.size())) {
            break;
        }
    }
    return most;
}

int won_by(const Rules& rules, const Policy& policy) {
    // Entering the start room is the first move.
    return most_wins(Knowledge(rules), Oracle(rules).layouts(), [&](const Knowledge& known) {
        return known.visited.empty() ? std::vector<Move>{rules.start()} : policy(known);
    });
}

} // namespace

TEST_CASE("best play wins as many caves as can be won") {
    CHECK(won_by_autoplay(classic_monsters) == 3593);
    CHECK(won_by_autoplay(classic_wumpus) == 104784);
    CHECK(won_by_autoplay(short_arrow_wumpus) == 103006);
}

TEST_CASE("best play equals a search of every line of play, at other sizes") {
    for (const Rules& rules :
         {Rules{GameId::Monsters, Size{3, 3}, 2}, Rules{GameId::Monsters, Size{3, 3}, 4},
          Rules{GameId::Monsters, Size{3, 4}, 3}, Rules{GameId::Wumpus, Size{3, 3}, 1},
          Rules{GameId::Wumpus, Size{4, 3}, 3},
          Rules{GameId::Wumpus, Size{3, 3}, 2, Arrow::Adjacent}}) {
        CHECK(won_by_autoplay(rules) == won_by(rules, open_moves));
    }
}

TEST_CASE("always taking the smallest risk is not best play") {
    const Policy smallest_risk = [](const Knowledge& known) {
        const auto gambles = gambles_by_risk(known, Odds(known));
        return gambles.empty() ? std::vector<Move>{} : std::vector{gambles.front().move};
    };
    // How ties are broken moves these figures a little.
    CHECK(won_by(classic_monsters, smallest_risk) == doctest::Approx(3559).epsilon(0.005));
    CHECK(won_by(classic_wumpus, smallest_risk) == doctest::Approx(101610).epsilon(0.005));
}

TEST_CASE("the advisor wins every fair cave") {
    for (const Rules& rules : {classic_monsters, classic_wumpus}) {
        Autoplayer player;
        int won = 0;
        for (Seed seed = 0; seed < 10'000; ++seed) {
            won += player.wins(generate(rules, 0, seed)) ? 1 : 0;
        }
        CHECK(won == 10'000);
    }
}

TEST_CASE("a large cave gets the smallest risk, and a closed one no way on") {
    const Cave large = cave_of("P0M00/00000/00000/00000/M000G");
    const auto advise = [](const Knowledge& known) {
        return lair::advise(known, {known, Odds(known)});
    };
    const auto gamble =
        std::get<Gamble>(advise(Game(cave_of("PM000/00000/00000/00000/0000G")).known()));
    CHECK(gamble.risk == doctest::Approx(0.5));
    CHECK_FALSE(gamble.to_win);
    CHECK(std::holds_alternative<SureMoves>(advise(Game(large).known())));
    CHECK(std::holds_alternative<NoWayOn>(
        advise(played(cave_of("P0M0/00M0/00MG"), "ddruu").known())));
}

} // namespace lair::test
