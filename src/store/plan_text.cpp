#include "store/plan_text.hpp"

#include "lair/store/record.hpp"
#include "lair/store/world_file.hpp"

#include <fmt/format.h>

namespace lair::store {
namespace {

constexpr int largest_gift = 9;
constexpr std::size_t longest_cave_name = 60;

std::string format_game(const Rules& rules) {
    return fmt::format("game {}\narrow {}\n", spelling(rules.game), spelling(rules.arrow));
}

std::string format_order(const Plan& plan) {
    const Order& order = plan.order;
    std::string text = fmt::format("mode {}\n", spelling(order.mode));
    text += fmt::format("origin {}\n", spelling(plan.origin));
    text += fmt::format("generator {}\n", plan.generator);
    if (const auto date = order.date()) {
        text += fmt::format("date {}\n", name(*date));
    }
    if (const auto seed = order.seed()) {
        text += fmt::format("seed {}\n", *seed);
    }
    if (order.least_grade) {
        text += fmt::format("grade {}\n", *order.least_grade);
    }
    return text;
}

/// Writes a plaque, which is what a door of an Expedition tells about the cave behind it. A hoard
/// is a bonus for taking every gem, knots are the places that need more than one clue, and the Lair
/// is a last cave whose Wumpus is walled in.
std::string format_plaque(const Plaque& plaque) {
    std::string text = fmt::format("name {}\n", printable(plaque.name));
    text += fmt::format("gift stones {} charms {}\n", plaque.gift.stones, plaque.gift.charms);
    text += fmt::format("hoard {}\n", yes_or_no(plaque.hoard));
    if (plaque.knots != 0) {
        text += fmt::format("knots {} lair {}\n", plaque.knots, yes_or_no(plaque.lair));
    }
    return text;
}

std::string format_caves(const Plan& plan) {
    const bool is_expedition = plan.order.traits().kind.has_doors();
    std::string text;
    for (std::size_t depth = 0; depth < plan.depths.size(); ++depth) {
        for (std::size_t door = 0; door < plan.depths[depth].size(); ++door) {
            const auto& [cave, plaque] = plan.depths[depth][door];
            if (is_expedition) {
                text += fmt::format("depth {} door {}\n", depth + 1, door + 1);
                text += format_plaque(plaque);
                text += format_game(cave.rules());
            }
            text += fmt::format("cave {}\n", name(cave.rules().size()));
            text += to_world_file(cave);
        }
    }
    return text;
}

// Each function below finds the reader at the start of its own first line, and leaves it at the
// start of the line after its last.

/// What must be known to read a cave's grid.
struct GameAndArrow {
    GameId game;
    Arrow arrow;
};

GameAndArrow read_game(LineReader& reader) {
    const auto game = reader.after("game").choice<GameId>();
    const auto arrow = reader.next_line_after("arrow").choice<Arrow>();
    reader.next_line();
    return {.game = game, .arrow = arrow};
}

/// Reads the lines from `mode` up to the first cave.
void read_order(LineReader& reader, Plan& plan) {
    Order& order = plan.order;
    order.mode = reader.after("mode").choice<Mode>();
    plan.origin = reader.next_line_after("origin").choice<Origin>();
    plan.generator = reader.next_line_after("generator").value(parse_number<int>);

    // A Daily's caves come from its date, so its seed is only for people to read. Any other run
    // came from a world file, unless a seed follows.
    const bool is_daily = order.traits().is_daily();
    if (is_daily) {
        order.seed_source = reader.next_line_after("date").value(parse_date);
    } else {
        order.seed_source = FromWorldFile{};
    }
    while (reader.next_line()) {
        if (reader.take("seed")) {
            const Seed seed = reader.value(parse_number<Seed>);
            if (!is_daily) {
                order.seed_source = seed;
            }
        } else if (reader.take("grade")) {
            order.least_grade = reader.number(0, highest_grade);
        } else {
            break;
        }
    }
}

/// Takes the lines of a world file out of the record. They start below the line `cave`, at whose
/// end this finds the reader. Nothing marks the last of them, so this counts rows.
std::string take_world_file(LineReader& reader, int height) {
    std::string world;
    int rows = 0;
    while (rows < height && reader.next_line()) {
        const std::string_view line = reader.rest();
        world += line;
        world += '\n';
        if (!line.starts_with("twists:") && !line.starts_with("vein:")) {
            ++rows;
        }
    }
    reader.next_line();
    return world;
}

/// Reads a line such as "cave 6x4", and the world file under it.
Cave read_cave(LineReader& reader, GameAndArrow played) {
    const Size size = reader.after("cave").value(parse_cave_size);
    const std::size_t heading_line = reader.line_number();
    const std::string world = take_world_file(reader, size.height);
    try {
        const Cave cave = parse_world(world, played.game, played.arrow);
        if (cave.rules().size() != size) {
            throw ParseError(0, "the cave is not {}", name(size));
        }
        return cave;
    } catch (const ParseError& error) {
        // The error counts the lines of the world file, and the player needs those of the record.
        throw ParseError(heading_line + error.line(), "{}", error.what());
    }
}

/// Reads one door of an Expedition: its depth and number, its plaque, its game and its cave.
Door read_door(LineReader& reader, int depth, int door) {
    reader.after("depth").after(std::to_string(depth));
    reader.after("door").after(std::to_string(door));

    Plaque plaque;
    plaque.name = printable(reader.next_line_after("name").rest());
    if (plaque.name.size() > longest_cave_name) {
        reader.fail(fmt::format("a cave's name has at most {} bytes", longest_cave_name));
    }
    reader.next_line_after("gift");
    plaque.gift.stones = reader.after("stones").number(0, largest_gift);
    plaque.gift.charms = reader.after("charms").number(0, largest_gift);
    plaque.hoard = reader.next_line_after("hoard").yes();
    const std::size_t hoard_line = reader.line_number();
    reader.next_line();
    if (reader.take("knots")) {
        plaque.knots = reader.number(1, highest_grade);
        plaque.lair = reader.after("lair").yes();
        reader.next_line();
    }

    const GameAndArrow played = read_game(reader);
    const Cave cave = read_cave(reader, played);
    if (plaque.hoard && cave.rules().gems.empty()) {
        throw ParseError(hoard_line, "a cave with no gems has no hoard");
    }
    return {.cave = cave, .plaque = plaque};
}

std::vector<Depth> read_expedition_caves(LineReader& reader, const RunKind& kind) {
    std::vector<Depth> depths;
    for (int depth = 1; depth <= kind.depths; ++depth) {
        Depth& doors = depths.emplace_back();
        for (int door = 1; door <= kind.doors; ++door) {
            doors.push_back(read_door(reader, depth, door));
        }
    }
    return depths;
}

/// Reads the caves of a single game or a Descent, which have one cave at each depth.
std::vector<Depth> read_caves_of_one_game(LineReader& reader, const RunKind& kind,
                                          GameAndArrow played) {
    std::vector<Depth> depths;
    for (int depth = 1; depth <= kind.depths; ++depth) {
        const std::size_t heading_line = reader.line_number();
        const Cave cave = read_cave(reader, played);
        // Of the runs without doors, only a Descent has several depths.
        if (kind.is_deep() && cave.rules().twisted()) {
            throw ParseError(heading_line, "a Descent has no twisted caves");
        }
        depths.push_back({Door{.cave = cave}});
    }
    return depths;
}

} // namespace

std::string format_plan(const Plan& plan) {
    std::string text = first_line(record_kind);
    if (!plan.order.traits().kind.has_doors()) {
        text += format_game(plan.order.rules);
    }
    return text + format_order(plan) + format_caves(plan) + "play\n";
}

Plan read_plan(LineReader& reader) {
    // 1. An Expedition names a game for each cave. Any other run names one here, at the top.
    reader.next_line();
    std::optional<GameAndArrow> game_at_top;
    if (reader.peek() == "game") {
        game_at_top = read_game(reader);
    }

    // 2. The mode says how many caves follow, and whether they are behind doors.
    const std::size_t mode_line = reader.line_number();
    Plan plan;
    read_order(reader, plan);
    const RunKind& kind = plan.order.traits().kind;

    // 3. The order's rules are not written down, since they follow from the caves.
    if (kind.has_doors() && !game_at_top) {
        plan.depths = read_expedition_caves(reader, kind);
        plan.order.rules = Order::expedition().rules;
    } else if (!kind.has_doors() && game_at_top) {
        plan.depths = read_caves_of_one_game(reader, kind, *game_at_top);
        plan.order.rules = plan.depths.front().front().cave.rules();
    } else {
        throw ParseError(mode_line, "'game' and 'arrow' stand above every mode but an Expedition");
    }
    reader.after("play");
    return plan;
}

} // namespace lair::store
