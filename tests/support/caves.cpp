#include "support/caves.hpp"

#include "lair/core/strings.hpp"
#include "lair/play/autoplay.hpp"
#include "lair/store/record.hpp"
#include "lair/store/world_file.hpp"

#include <algorithm>

namespace lair::test {

std::string test_path(std::string_view name) {
    return store::Path(LAIR_TESTS) / name;
}

std::string test_file(std::string_view name) {
    return store::read_file(test_path(name), store::record_limit);
}

Cave cave_of(std::string_view grid, Arrow arrow) {
    std::string lines(grid);
    std::replace(lines.begin(), lines.end(), '/', '\n');
    return store::parse_world(lines, has(grid, "w") ? GameId::Wumpus : GameId::Monsters, arrow);
}

Cave sample(std::string_view name) {
    return cave_of(test_file(store::Path("data").append(name).string()));
}

Room room(std::string_view name) {
    return parse_room(name).value();
}

std::vector<Action> actions_of(std::string_view moves) {
    std::vector<Action> actions;
    for (const char move : moves) {
        const Direction direction = all_directions.at(std::string_view("udlr").find(lower(move)));
        actions.push_back(move == lower(move) ? Action{Step{direction}} : Action{Shoot{direction}});
    }
    return actions;
}

Run played(const Cave& cave, std::string_view moves) {
    Run run(plan_for_world(cave));
    for (const Action& action : actions_of(moves)) {
        run.act(action);
    }
    return run;
}

std::vector<Action> play_by_advice(Run& run) {
    std::vector<Action> done;
    while (!run.game().ending()) {
        const auto move = choose_move(run.known());
        for (const Action& action :
             move ? actions_for(run.known(), *move) : std::vector<Action>{GiveUp{}}) {
            run.act(done.emplace_back(action));
        }
    }
    return done;
}

std::vector<Knowledge> advised_positions(const Cave& cave) {
    Run run = played(cave);
    play_by_advice(run);
    std::vector<Knowledge> positions;
    for (const Decision& decision : run.attempt().decisions()) {
        positions.push_back(decision.known);
    }
    return positions;
}

std::vector<Knowledge> wandered_positions(const Cave& cave, Random& random) {
    std::vector<Knowledge> positions{Game(cave).known()};
    while (true) {
        Knowledge known = positions.back();
        const RoomSet open = known.frontier() - cave.layout().hazards - RoomSet{cave.layout().goal};
        if (open.empty()) {
            return positions;
        }
        const Room next = random.one_of(open);
        known.learn({next, cave.warnings_in(next)});
        positions.push_back(known);
    }
}

Rules random_rules(Random& random, Size largest) {
    Rules rules;
    rules.game = random.below(2) == 0 ? GameId::Monsters : GameId::Wumpus;
    rules.size.width = 3 + random.below(largest.width - 2);
    rules.size.height = 3 + random.below(largest.height - 2);
    rules.hazards = 1 + random.below(most_hazards(rules.size));
    rules.arrow = rules.traits().hunt && random.below(3) == 0 ? Arrow::Adjacent : Arrow::Line;
    return rules;
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; });
}

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

std::string error_of(const std::function<void()>& act) {
    try {
        act();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "";
}

} // namespace lair::test
