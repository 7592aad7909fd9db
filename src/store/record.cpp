#include "lair/store/record.hpp"

#include "lair/store/world_file.hpp"
#include "store/lines.hpp"

#include <fmt/format.h>

namespace lair::store {
namespace {

constexpr std::string_view record_kind = "record";

constexpr int largest_gift = 9;
constexpr std::size_t longest_cave_name = 60;

std::string format_game(const Rules& rules) {
    return fmt::format("game {}\narrow {}\n", spelling(rules.game), spelling(rules.arrow));
}

std::string format_plaque(const Plaque& plaque) {
    const std::string knots =
        plaque.knots == 0 ? ""
                          : fmt::format("knots {} lair {}\n", plaque.knots, yes_or_no(plaque.lair));
    return fmt::format("name {}\ngift stones {} charms {}\nhoard {}\n{}", printable(plaque.name),
                       plaque.gift.stones, plaque.gift.charms, yes_or_no(plaque.hoard), knots);
}

/// Moves to the next line, which must start with `key`.
LineReader& field(LineReader& reader, std::string_view key) {
    reader.next_line();
    return reader.after(key);
}

Rules read_game(LineReader& reader) {
    Rules rules;
    rules.game = reader.after("game").choice<GameId>();
    rules.arrow = field(reader, "arrow").choice<Arrow>();
    reader.next_line();
    return rules;
}

/// Reads from the mode to the caves.
void read_order(LineReader& reader, Plan& plan) {
    Order& order = plan.order;
    order.mode = reader.after("mode").choice<Mode>();
    plan.origin = field(reader, "origin").choice<Origin>();
    plan.generator = field(reader, "generator").value(parse_number<int>);
    const bool daily = order.traits().is_daily();
    order.seed_source =
        daily ? SeedSource(field(reader, "date").value(parse_date)) : FromWorldFile{};
    while (reader.next_line()) {
        if (reader.take("seed")) {
            const Seed seed = reader.value(parse_number<Seed>);
            order.seed_source = daily ? order.seed_source : seed;
        } else if (reader.take("grade")) {
            order.least_grade = reader.number(0, highest_grade);
        } else {
            break;
        }
    }
}

Cave read_cave(LineReader& reader, const Rules& rules) {
    const Size size = reader.after("cave").value(parse_cave_size);
    const std::size_t heading = reader.line_number();
    std::string world;
    for (int rows = 0; rows < size.height && reader.next_line();) {
        const std::string_view line = reader.rest();
        rows += line.starts_with("twists:") || line.starts_with("vein:") ? 0 : 1;
        world.append(line) += '\n';
    }
    reader.next_line();
    try {
        const Cave cave = parse_world(world, rules.game, rules.arrow);
        if (cave.rules().size() != size) {
            throw ParseError(0, "the cave is not {}", name(size));
        }
        return cave;
    } catch (const ParseError& error) {
        throw ParseError(heading + error.line(), "{}", error.what());
    }
}

Door read_door(LineReader& reader, int depth, int number) {
    reader.after("depth").after(std::to_string(depth)).after("door").after(std::to_string(number));
    Plaque plaque;
    plaque.name = printable(field(reader, "name").rest());
    if (plaque.name.size() > longest_cave_name) {
        reader.fail(fmt::format("a cave's name has at most {} bytes", longest_cave_name));
    }
    plaque.gift.stones = field(reader, "gift").after("stones").number(0, largest_gift);
    plaque.gift.charms = reader.after("charms").number(0, largest_gift);
    plaque.hoard = field(reader, "hoard").yes();
    const std::size_t hoard_line = reader.line_number();
    if (reader.next_line() && reader.take("knots")) {
        plaque.knots = reader.number(1, highest_grade);
        plaque.lair = reader.after("lair").yes();
        reader.next_line();
    }
    const Rules rules = read_game(reader);
    const Cave cave = read_cave(reader, rules);
    if (plaque.hoard && cave.rules().gems.empty()) {
        throw ParseError(hoard_line, "a cave with no gems has no hoard");
    }
    return {cave, plaque};
}

/// Without a `game` for them all, each cave is behind a door that names its own.
void read_caves(LineReader& reader, const std::optional<Rules>& game, Plan& plan) {
    const RunKind& kind = plan.order.traits().kind;
    for (int depth = 1; depth <= kind.depths; ++depth) {
        const std::size_t heading = reader.line_number();
        Depth& doors = plan.depths.emplace_back();
        for (int number = 1; number <= kind.doors; ++number) {
            doors.push_back(game ? Door{read_cave(reader, *game)}
                                 : read_door(reader, depth, number));
        }
        if (game && kind.is_deep() && doors.front().cave.rules().twisted()) {
            throw ParseError(heading, "a Descent has no twisted caves");
        }
    }
    plan.order.rules = game ? plan.depths.front().front().cave.rules() : Order::expedition().rules;
}

Plan read_plan(LineReader& reader) {
    // An Expedition names a game for each cave, and any other run names one at the top.
    reader.next_line();
    const auto game =
        LineReader(reader).take("game") ? std::optional(read_game(reader)) : std::nullopt;
    const std::size_t mode_line = reader.line_number();
    Plan plan;
    read_order(reader, plan);
    if (game.has_value() == plan.order.traits().kind.has_doors()) {
        throw ParseError(mode_line, "'game' and 'arrow' stand above every mode but an Expedition");
    }
    read_caves(reader, game, plan);
    reader.after("play");
    return plan;
}

bool reaches_play(LineReader reader) {
    while (reader.next_line()) {
        if (reader.rest() == "play") {
            return true;
        }
    }
    return false;
}

Run replay(std::string_view text) {
    const bool stops_in_first_line =
        !text.empty() && std::string_view("lair record ").starts_with(text);
    if (stops_in_first_line || !reaches_play(LineReader(text, record_kind))) {
        throw ParseError(0, "the record is cut short");
    }
    LineReader reader(text, record_kind);
    Run run(read_plan(reader));
    while (reader.next_line()) {
        const std::string_view line = reader.rest();
        const auto action = parse_action(line);
        if (!action) {
            reader.fail("unknown action " + quote(line));
        }
        if (const Objection objection = run.objection_to(*action)) {
            reader.fail(fmt::format("{} breaks the rules: {}", quote(line), *objection));
        }
        run.act(*action);
    }
    return run;
}

bool replays_to_its_end(std::string_view text) {
    try {
        return replay(text).over();
    } catch (const ParseError&) {
        return false;
    }
}

class TextJournal : public Journal {
public:
    explicit TextJournal(std::string& text) : text_(text) {}

    void record(const Action& action, const Run& /*run*/) override {
        text_ += spelling(action) + '\n';
    }
    std::optional<std::string> location() const override { return std::nullopt; }

private:
    std::string& text_;
};

} // namespace

std::string format_plan(const Plan& plan) {
    const Order& order = plan.order;
    const bool expedition = order.traits().kind.has_doors();
    std::string text = first_line(record_kind);
    if (!expedition) {
        text += format_game(order.rules);
    }
    text += fmt::format("mode {}\norigin {}\ngenerator {}\n", spelling(order.mode),
                        spelling(plan.origin), plan.generator);
    if (const auto date = order.date()) {
        text += fmt::format("date {}\n", name(*date));
    }
    if (const auto seed = order.seed()) {
        text += fmt::format("seed {}\n", *seed);
    }
    if (order.least_grade) {
        text += fmt::format("grade {}\n", *order.least_grade);
    }
    for (std::size_t depth = 0; depth < plan.depths.size(); ++depth) {
        int number = 0;
        for (const auto& [cave, plaque] : plan.depths[depth]) {
            if (expedition) {
                text += fmt::format("depth {} door {}\n", depth + 1, ++number);
                text += format_plaque(plaque) + format_game(cave.rules());
            }
            text += fmt::format("cave {}\n{}", name(cave.rules().size()), to_world_file(cave));
        }
    }
    return text + "play\n";
}

Run run_recorded_in(std::string& text, Plan plan) {
    text = format_plan(plan);
    Run run(std::move(plan));
    run.report_to(std::make_unique<TextJournal>(text));
    return run;
}

Replay parse_record(std::string_view bytes) {
    std::string text = decode_text(bytes);
    const std::size_t whole_lines = text.find_last_of("\r\n") + 1;
    // A last line with no end was torn, and never drawn. But if it is whole and ends the game, it
    // stands: mail drops final newlines, and a death is not to be undone.
    if (whole_lines != 0 && whole_lines != text.size() && !replays_to_its_end(text)) {
        text.resize(whole_lines);
    }
    return {replay(text), text};
}

Run load_record(const Path& path) {
    return load_file(path, record_limit, parse_record).run;
}

Path record_path(const Path& folder, const std::string& name) {
    return folder / (name + std::string(record_extension));
}

Path save_record(const Path& folder, const std::string& name, std::string_view text) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw FileError(folder, lower(error.message()));
    }
    const auto is_taken = [&](const std::string& other) {
        return is_there(record_path(folder, other));
    };
    return create_file(record_path(folder, free_name(name, is_taken)), text).path();
}

} // namespace lair::store
