#include "lair/store/record.hpp"

#include "lair/core/overloaded.hpp"
#include "lair/store/lines.hpp"
#include "lair/store/world_file.hpp"

#include <fmt/core.h>

namespace lair::store {
namespace {

constexpr Format record_format{"record", 1};

/// Moves to the next line, which must start with `key`.
LineReader& field(LineReader& reader, std::string_view key) {
    if (!reader.next_line() || !reader.take(key)) {
        reader.fail(fmt::format("expected a line that starts with '{}'", key));
    }
    return reader;
}

/// Leaves the reader at the first line after the setup.
Setup read_setup(LineReader& reader) {
    Setup setup;
    setup.rules.game = field(reader, "game").spelled<GameId>();
    setup.rules.arrow = field(reader, "arrow").spelled<Arrow>();
    setup.mode = field(reader, "mode").spelled<Mode>();
    setup.origin = field(reader, "origin").spelled<Origin>();
    setup.generator = field(reader, "generator").value(parse_number<int>);
    if (setup.mode == Mode::Daily) {
        setup.date = field(reader, "date").value(parse_date);
    }
    while (reader.next_line()) {
        if (reader.take("seed")) {
            setup.seed = reader.value(parse_number<Seed>);
        } else if (reader.take("grade")) {
            setup.least_grade = reader.number(0, highest_grade);
        } else {
            break;
        }
    }
    return setup;
}

Cave read_cave(LineReader& reader, const Rules& rules) {
    const Size size = reader.value(parse_cave_size);
    const std::size_t first_line = reader.line_number();
    std::string grid;
    for (int row = 0; row < size.height && reader.next_line(); ++row) {
        grid.append(reader.rest()) += '\n';
    }
    try {
        const Cave cave = parse_world(grid, rules.game, rules.arrow);
        if (cave.rules().size != size) {
            throw ParseError(0, "the cave is not " + name(size));
        }
        return cave;
    } catch (const ParseError& error) {
        throw ParseError(first_line + error.line(), error.what());
    }
}

Plan read_plan(LineReader& reader) {
    Plan plan{read_setup(reader), {}};
    const std::size_t caves = descends(plan.setup.mode) ? descent_depths : 1;
    while (plan.caves.size() < caves && reader.take("cave")) {
        plan.caves.push_back(read_cave(reader, plan.setup.rules));
        reader.next_line();
    }
    if (plan.caves.size() < caves || !reader.take("play")) {
        reader.fail(fmt::format("expected {} and then 'play'", caves == 1 ? "a cave" : "7 caves"));
    }
    plan.setup.rules = plan.caves.front().rules();
    return plan;
}

Entry read_entry(LineReader& reader) {
    const std::string_view verb = reader.word();
    if (verb == "move") {
        return Step{reader.spelled<Direction>()};
    }
    if (verb == "shoot") {
        return Shoot{reader.spelled<Direction>()};
    }
    if (verb == "mark") {
        return Marked{reader.value(parse_room), reader.spelled<Mark>()};
    }
    for (const Entry& bare : std::array<Entry, 4>{Fumble{}, GiveUp{}, Descend{}, Helped{}}) {
        if (trim(format_entry(bare)) == verb) {
            return bare;
        }
    }
    reader.fail("unknown action " + quote(verb));
}

Run replay(std::string_view text) {
    LineReader reader(text, record_format);
    Run run(read_plan(reader));
    while (reader.next_line()) {
        const Entry entry = read_entry(reader);
        if (!run.allows(entry)) {
            reader.fail(
                quote(trim(format_entry(entry))) + " breaks the rules: " +
                (run.game().ending() ? "the game is already over" : "it is not possible here"));
        }
        run.apply(entry);
    }
    return run;
}

} // namespace

std::string format_plan(const Plan& plan) {
    const Setup& setup = plan.setup;
    std::string text = record_format.first_line();
    text += fmt::format("game {}\narrow {}\nmode {}\norigin {}\ngenerator {}\n",
                        spelling(setup.rules.game), spelling(setup.rules.arrow),
                        spelling(setup.mode), spelling(setup.origin), setup.generator);
    text += setup.date ? fmt::format("date {}\n", name(*setup.date)) : "";
    text += setup.seed ? fmt::format("seed {}\n", *setup.seed) : "";
    text += setup.least_grade ? fmt::format("grade {}\n", *setup.least_grade) : "";
    for (const Cave& cave : plan.caves) {
        text += fmt::format("cave {}\n{}", name(cave.rules().size), to_grid(cave));
    }
    return text + "play\n";
}

std::string format_entry(const Entry& entry) {
    const Overloaded action_line{
        [](Step step) { return fmt::format("move {}\n", spelling(step.direction)); },
        [](Shoot shot) { return fmt::format("shoot {}\n", spelling(shot.direction)); },
        [](Fumble) { return std::string("fumble\n"); },
        [](GiveUp) { return std::string("give-up\n"); }};
    return std::visit(
        Overloaded{[&](const Action& action) { return std::visit(action_line, action); },
                   [](Descend) { return std::string("descend\n"); },
                   [](Helped) { return std::string("helped\n"); },
                   [](Marked marked) {
                       return fmt::format("mark {} {}\n", name(marked.room), spelling(marked.mark));
                   }},
        entry);
}

Replay parse_record(std::string_view text) {
    const std::size_t whole_lines = text.find_last_of("\r\n") + 1;
    if (whole_lines == 0 || whole_lines == text.size()) {
        return {replay(text), text.size()};
    }
    // A last line with no end was torn, and never drawn. But if it is whole and ends the game, it
    // stands: mail drops final newlines, and a death is not to be undone.
    try {
        if (Run run = replay(text); run.over()) {
            return {std::move(run), text.size()};
        }
    } catch (const ParseError&) {
        // If the fault is in an earlier line, the next replay finds it again.
    }
    return {replay(text.substr(0, whole_lines)), whole_lines};
}

Run load_record(const Path& path) {
    return load_file(path, record_limit, parse_record).run;
}

} // namespace lair::store
