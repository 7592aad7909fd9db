#include "support/caves.hpp"

#include "generate/layouts.hpp"
#include "lair/core/strings.hpp"
#include "lair/play/autoplay.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace lair::test {
namespace {

/// The words after the colon of a line such as "twists: echo corners".
std::vector<std::string_view> words_after_colon(std::string_view line) {
    return split_words(line.substr(line.find(':') + 1));
}

/// The size of a grid. A classic world file of Monsters' World has one room on each line.
Size size_of_grid(const std::vector<std::string>& rows) {
    const auto width = static_cast<int>(rows.front().size());
    if (width == 1) {
        return classic_monsters.size();
    }
    return {width, static_cast<int>(rows.size())};
}

/// Reads the rows of a grid into a layout, and notes in the rules what the grid shows of them.
Layout read_grid(const std::vector<std::string>& rows, Rules& rules) {
    const Size size = size_of_grid(rows);
    Layout layout;
    RoomSet rock;
    int index = 0;
    for (const std::string& row : rows) {
        for (const char symbol : row) {
            const Room place{index % size.width, index / size.width};
            ++index;
            switch (static_cast<Tile>(symbol)) {
            case Tile::Monster:
            case Tile::Pit: layout.hazards.insert(place); break;
            case Tile::Wumpus: rules.game = GameId::Wumpus; [[fallthrough]];
            case Tile::Gold: layout.goal = place; break;
            case Tile::Rock: rock.insert(place); break;
            case Tile::Flood: layout.floods.insert(place); break;
            case Tile::Gem: rules.gems.insert(place); break;
            case Tile::Empty: break;
            }
        }
    }
    rules.map = Map(size, rock);
    rules.hazards = layout.hazards.size();
    rules.floods = layout.floods.size();
    return layout;
}

/// Draws one reckless turn. It is mostly a step into an unexplored room, but one time in eight it
/// is a throw, and one time in eight a shot, if the game allows that.
std::vector<Action> reckless_actions(const Game& game, Random& random) {
    constexpr int whims = 8;
    const Room target = random.one_of(game.known().frontier());
    const int whim = random.below(whims);
    if (whim == 0) {
        if (!game.objection_to(Throw{target})) {
            return {Throw{target}};
        }
    } else {
        const Shoot shot{random.one_of(all_directions)};
        if (whim == 1 && !game.objection_to(shot)) {
            return {shot};
        }
    }
    return actions_for(game.known(), target);
}

} // namespace

std::string test_path(std::string_view name) {
    return std::filesystem::path(LAIR_TESTS) / name;
}

std::string test_file(std::string_view name) {
    std::ostringstream text;
    text.exceptions(std::ios::failbit);
    text << std::ifstream(test_path(name), std::ios::binary).rdbuf();
    return text.str();
}

Cave cave_of(std::string_view grid, Arrow arrow) {
    Rules rules{.arrow = arrow};
    std::vector<std::string> rows;
    std::vector<RoomSet> veins;
    for (const std::string_view line : split_words(grid, "/\r\n")) {
        if (line.starts_with("twists:")) {
            for (const std::string_view word : words_after_colon(line)) {
                rules.twists.insert(from_spelling<Twist>(word).value());
            }
        } else if (line.starts_with("vein:")) {
            veins.emplace_back();
            for (const std::string_view word : words_after_colon(line)) {
                veins.back().insert(room(word));
            }
        } else {
            rows.emplace_back(line);
            std::erase(rows.back(), ' ');
        }
    }
    const Layout layout = read_grid(rows, rules);
    for (std::size_t i = 0; i < veins.size(); ++i) {
        rules.map.lay(all_veins.at(i), veins[i]);
    }
    return {rules, layout};
}

Cave sample(std::string_view name) {
    return cave_of(test_file("data/" + std::string(name)));
}

Room room(std::string_view name) {
    return parse_room(name).value();
}

std::vector<Action> actions_of(std::string_view moves) {
    std::vector<Action> actions;
    for (const char move : moves) {
        const Direction direction = all_directions.at(std::string_view("udlr").find(lower(move)));
        if (move == lower(move)) {
            actions.emplace_back(Step{direction});
        } else {
            actions.emplace_back(Shoot{direction});
        }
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
        for (const Action& action : advised_actions(run)) {
            run.act(action);
            done.push_back(action);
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
    const Layout layout = cave.layout();
    std::vector<Knowledge> positions{Game(cave).known()};
    while (true) {
        Knowledge known = positions.back();
        const RoomSet open = known.frontier() - layout.hazards - RoomSet{layout.goal};
        if (open.empty()) {
            return positions;
        }
        const Room next = random.one_of(open);
        known.learn({next, layout.warnings_in(known.rules, next)});
        positions.push_back(known);
    }
}

std::vector<Knowledge> reckless_positions(const Cave& cave, Random& random) {
    Game game(cave, Exit::ByStair, Pack{.stones = 2, .charms = 3});
    std::vector<Knowledge> positions;
    constexpr int most_turns = 12;
    for (int turn = 0; turn < most_turns; ++turn) {
        if (game.ending() || game.known().frontier().empty()) {
            break;
        }
        positions.push_back(game.known());
        for (const Action& action : reckless_actions(game, random)) {
            game.act(action);
        }
    }
    return positions;
}

Knowledge ring_of_howls() {
    // S is a silent room, H is a room with a howl, and ? is unexplored.
    constexpr WordList<8> seen{"SSSSSSS", //
                               "SS?S?SS", //
                               "S??H??S", //
                               "SSHSHSS", //
                               "S?????S", //
                               "SSH?HSS", //
                               "SSS?SS?", //
                               "SSSSS??"};
    Knowledge known({GameId::Monsters, Size{7, 8}, 3});
    for (const Room each : known.rules.rooms()) {
        const char sign =
            seen.at(static_cast<std::size_t>(each.row)).at(static_cast<std::size_t>(each.column));
        if (sign != '?') {
            known.learn({each, {sign == 'H' ? 1 : 0}});
        }
    }
    return known;
}

Knowledge lattice_position() {
    Game game(sample("lattice.txt"));
    for (const char letter : test_file("data/lattice-moves.txt")) {
        game.act(Step{all_directions.at(std::string_view("wsad").find(letter))});
    }
    return game.known();
}

Run small_expedition(std::string_view actions, SeedSource seed_source, Origin origin) {
    const Door porch{.cave = cave_of("twists:/PGX/*00/00M"),
                     .plaque = {.name = "the Porch", .gift = {.charms = 1}}};
    const Door vault{.cave = cave_of("twists:/P*G/0M*/X*0"),
                     .plaque = {.name = "the Vault", .hoard = true}};
    const Depth doors{porch, vault};
    Run run({Order::expedition(seed_source), origin, std::vector(run_depths, doors)});
    for (const std::string_view action : split_words(actions, ",")) {
        run.act(parse_action(action).value());
    }
    return run;
}

Rules random_rules(Random& random, Size largest) {
    Rules rules;
    rules.game = random.one_of(all_games);
    constexpr int least_side = 3;
    const int width = least_side + random.below(largest.width - least_side + 1);
    const int height = least_side + random.below(largest.height - least_side + 1);
    rules.map = Size{width, height};
    rules.hazards = 1 + random.below(most_hazards(rules.size()));
    if (rules.traits().has_arrow && random.one_in(3)) {
        rules.arrow = Arrow::Adjacent;
    }
    return rules;
}

Cave random_twisted_cave(Random& random, Size largest) {
    Rules rules = random_rules(random, largest);
    for (const Twist twist : all_twists) {
        if (random.one_in(2)) {
            rules.twists.insert(twist);
        }
    }
    const auto some_room = [&] { return random.one_of(free_rooms(rules)); };
    for (int rock = 1 + random.below(2); rock > 0; --rock) {
        rules.map = Map(rules.size(), rules.map.rock() | RoomSet{some_room()});
    }
    if (random.one_in(2)) {
        rules.gems.insert(some_room());
    }
    rules.floods = random.below(3);
    return generate(rules, {}, random.next());
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_ascii(std::string_view text) {
    constexpr unsigned char last_ascii = 127;
    return std::ranges::all_of(text, [](unsigned char byte) { return byte <= last_ascii; });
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
