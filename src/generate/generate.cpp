#include "lair/generate/generate.hpp"

#include "generate/layouts.hpp"
#include "lair/generate/grade.hpp"
#include "lair/reason/counting.hpp"

#include <algorithm>
#include <string>

namespace lair {
namespace {

/// Looks for a fair cave of some grade. Only whole numbers decide anything here, so that a seed
/// gives the same cave everywhere.
class Search {
public:
    Search(const Rules& rules, int least_grade, Seed seed)
        : rules_(rules), least_grade_(least_grade), random_(seed) {}

    std::optional<Layout> run() {
        while (!found_ && effort_left_ > 0) {
            const Layout layout = draw_layout(rules_, random_);
            const int score = try_layout(layout);
            // Plain draws keep fair caves even. Higher grades are too rare to wait for.
            if (least_grade_ > 0) {
                anneal(layout, score);
            }
        }
        return found_;
    }

private:
    /// An insight needs most of the hazards pinned down, so that is rewarded on the way to one.
    int try_layout(const Layout& layout) {
        constexpr int points_per_insight = 3;
        std::optional<Sweep> sweep;
        const Solver walk(rules_, layout, [&](const Knowledge&, const Evidence& evidence) {
            sweep.emplace(evidence.needs, rules_.hazards);
            // While classic howls leave a monster over, it could be in any suspect room.
            if (!rules_.has_wumpus() && !rules_.twisted() &&
                sweep->nodes().back().placed.least < rules_.hazards) {
                return evidence.dangers;
            }
            return count_layouts(*sweep, evidence.dangers, rules_.hazards).possible;
        });
        if (walk.won()) { // a walk that is stuck has just swept its last position
            sweep.emplace(walk.evidence().needs, rules_.hazards);
        }
        if (walk.won() && walk.insights() >= least_grade_) {
            found_ = layout;
        }
        effort_left_ -= effort_for(walk, *sweep);
        const int fewest_hazards = sweep->nodes().back().placed.least;
        return fewest_hazards + points_per_insight * walk.insights();
    }

    /// A try is charged roughly by its work, so that a search gives up as soon at any size.
    int effort_for(const Solver& walk, const Sweep& sweep) const {
        constexpr int overhead = 20;
        constexpr int hazards_a_unit = 40;
        const int sweeps = 2 + walk.insights();
        const int per_warning = 2 + rules_.hazards / hazards_a_unit;
        const int nodes = rules_.twisted() ? static_cast<int>(sweep.nodes().size()) : 0;
        return overhead + walk.known().visited.size() / 2 +
               sweeps * (per_warning * walk.known().warned.size() + nodes);
    }

    void anneal(Layout layout, int score) {
        constexpr int tries_a_room = 40;
        constexpr Range strictnesses{8, 48}; // from the first try to the last
        const int tries = tries_a_room * rules_.size().area();
        for (int tried = 0; tried < tries && !found_ && effort_left_ > 0; ++tried) {
            const Layout next = move_one_thing(rules_, layout, random_);
            const int next_score = try_layout(next);
            const int strictness =
                strictnesses.least + (strictnesses.most - strictnesses.least) * tried / tries;
            if (forgives(score - next_score, strictness, random_)) {
                layout = next;
                score = next_score;
            }
        }
    }

    Rules rules_;
    int least_grade_;
    Random random_;
    int effort_left_ = 14'000'000;
    std::optional<Layout> found_;
};

void place_hazards(const Rules& rules, const RoomSet& placed, RoomSet open,
                   const std::function<void(const Cave&)>& visit) {
    if (placed.size() == rules.hazards) {
        for (const Room goal : free_rooms(rules) - placed) {
            visit(Cave(rules, {placed, goal}));
        }
        return;
    }
    for (const Room room : open) {
        open.erase(room);
        place_hazards(rules, placed | RoomSet{room}, open, visit);
    }
}

} // namespace

Cave generate(Rules rules, std::optional<int> least_grade, Seed seed) {
    if (rules.twists.contains(Twist::Veins)) {
        Random floors(~seed);
        rules.map = draw_veins(rules, floors);
    }
    if (!least_grade) {
        Random random(seed);
        return {rules, draw_layout(rules, random)};
    }
    if (const auto layout = Search(rules, *least_grade, seed).run()) {
        return {rules, *layout};
    }
    throw SearchFailed("found no fair " + name(rules.size()) + " cave of grade " +
                       std::to_string(*least_grade) + " or more from seed " + std::to_string(seed) +
                       "; try a lower grade, another size or another seed");
}

int highest_offered_grade(const Rules& rules) {
    const bool counts = warnings_count(rules.twists) || rules.twists.contains(Twist::Survey);
    // The longer the reach, the more that silence clears, and the less is left for an insight.
    const bool small = rules.size().area() < 16;
    int highest = counts ? 3 : 2;
    if (rules.twists.contains(Twist::Tunnels)) {
        highest = counts && !small ? 1 : 0;
    } else if (rules.twists.contains(Twist::Corners) && !counts) {
        highest = rules.size().area() >= 24 ? 1 : 0;
    }
    return std::min(rules.hazards - 1, highest);
}

double count_caves(const Rules& rules) {
    const int rooms = free_rooms(rules).size();
    return binomial(rooms, rules.hazards) * (rooms - rules.hazards);
}

void for_each_cave(const Rules& rules, const std::function<void(const Cave&)>& visit) {
    place_hazards(rules, {}, free_rooms(rules), visit);
}

const std::array<Level, run_depths>& descent_levels(GameId game) {
    static constexpr std::array<std::array<Level, run_depths>, all_games.size()> levels{{
        {{{{4, 4}, 3, 0},
          {{4, 4}, 3, 1},
          {{5, 5}, 4, 1},
          {{6, 5}, 5, 1},
          {{7, 6}, 7, 2},
          {{8, 6}, 8, 2},
          {{10, 7}, 10, 2}}},
        {{{{6, 4}, 4, 0},
          {{6, 4}, 4, 1},
          {{7, 4}, 5, 1},
          {{7, 5}, 5, 1},
          {{7, 5}, 6, 2},
          {{8, 6}, 7, 2},
          {{9, 6}, 8, 2}}},
    }};
    return levels.at(ordinal(game));
}

std::vector<Cave> generate_descent(GameId game, Arrow arrow, Seed seed) {
    // Each depth has a seed of its own, so the search for one cave never shifts the next.
    Random seeds(seed);
    std::vector<Cave> caves;
    for (const Level& level : descent_levels(game)) {
        caves.push_back(
            generate({game, level.size, level.hazards, arrow}, level.least_grade, seeds.next()));
    }
    return caves;
}

} // namespace lair
