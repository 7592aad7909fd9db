#include "lair/agent/agent.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lair::agent {
namespace {

/// "[[2,0],[4,3]]"
std::string json_of(const RoomSet& rooms) {
    std::vector<std::string> pairs;
    for (const Room room : rooms) {
        pairs.push_back(fmt::format("[{},{}]", room.column, room.row));
    }
    return fmt::format("[{}]", fmt::join(pairs, ","));
}

std::string json_of(Twists twists) {
    return twists.empty() ? "[]" : fmt::format(R"(["{}"])", fmt::join(names_of(twists), R"(",")"));
}

Action ask(Process& program, const Run& run) {
    const std::string said = program.receive();
    const auto action = parse_answer(said);
    if (!action) {
        const bool marked = said.starts_with("\uFEFF") || said.starts_with("\xFF\xFE");
        throw Fault("said " + quote(said) +
                    (marked ? ", which starts with a byte-order mark; write UTF-8 without one"
                            : "; an answer is up, down, left, right, shoot DIRECTION or give-up"));
    }
    if (const Objection objection = run.objection_to(*action)) {
        throw Fault(fmt::format("said {}, but {}", quote(said), *objection));
    }
    return *action;
}

} // namespace

std::string turn_line(const Game& game, std::uint64_t cave, bool bumped) {
    const Knowledge& known = game.known();
    const Rules& rules = known.rules;
    const Room here = game.ending() ? game.ending()->room : known.player;
    const Warnings felt = known.warnings_in(here);
    std::string line =
        fmt::format(R"({{"cave":{},"game":"{}","width":{},"height":{},"hazards":{},"x":{},"y":{},)"
                    R"("steps":{},"warning":{},"stench":{},"bump":{},"over":{})",
                    cave, spelling(rules.game), rules.size().width, rules.size().height,
                    rules.hazards, here.column, here.row, game.steps(), felt.hazard, felt.stench,
                    bumped, game.ending().has_value());
    if (game.ending()) {
        line += fmt::format(R"(,"won":{},"fate":"{}")", game.won(), spelling(game.ending()->fate));
    }
    if (rules.arrow != Arrow::Line) {
        line += fmt::format(R"(,"arrow":"{}")", spelling(rules.arrow));
    }
    if (rules.twisted()) {
        std::vector<int> columns;
        std::vector<std::string> veins;
        for (const Tally& tally : known.tallies) {
            if (tally.column) {
                columns.push_back(tally.hazards);
            } else {
                veins.push_back(fmt::format(R"({{"rooms":{},"hazards":{}}})", json_of(tally.rooms),
                                            tally.hazards));
            }
        }
        line += fmt::format(
            R"(,"twists":{},"rock":{},"gems":{},"tallies":[{}],"floods":{},"flooded":{})",
            json_of(rules.twists), json_of(rules.map.rock()), json_of(known.gems_left()),
            fmt::join(columns, ","), rules.floods, felt.flooded);
        line += veins.empty() ? "" : fmt::format(R"(,"veins":[{}])", fmt::join(veins, ","));
    }
    return line + '}';
}

std::optional<Action> parse_answer(std::string_view line) {
    const auto action = parse_action(line);
    const bool listed =
        action &&
        (std::holds_alternative<Shoot>(*action) || std::holds_alternative<GiveUp>(*action) ||
         (std::holds_alternative<Step>(*action) && split_words(line).size() == 1));
    return listed ? action : std::nullopt;
}

void play(Process& program, Run& run, std::uint64_t cave) {
    bool bumped = false;
    for (int answers = 0; answers < most_steps && !run.over(); ++answers) {
        program.send(turn_line(run.game(), cave, bumped));
        bumped = std::holds_alternative<Bumped>(run.act(ask(program, run)));
    }
    if (!run.over()) {
        run.give_up();
    }
    program.send(turn_line(run.game(), cave, bumped));
}

void dismiss(Process& program) {
    const std::string rest = program.finish();
    if (const auto line = split_once(rest, '\n').first; parse_answer(line)) {
        throw Fault(fmt::format(R"(said {} out of turn; it must answer each line once, and not )"
                                R"(the line with "over":true)",
                                quote(line)));
    }
}

} // namespace lair::agent
