// The lines that pass between Lair and an agent. Each turn is one JSON object, which holds only
// what a player could know, and each answer is one action in words. docs/classroom.md lists the
// fields.
#include "lair/agent/agent.hpp"

#include "lair/agent/json.hpp"
#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <variant>

namespace lair::agent {
namespace {

/// Rooms are pairs of a column and a row, as in [[2,0],[4,3]].
std::string json_rooms(const RoomSet& rooms) {
    std::vector<std::string> pairs;
    for (const Room room : rooms) {
        pairs.push_back(fmt::format("[{},{}]", room.column, room.row));
    }
    return json_list(pairs);
}

std::string json_twists(Twists twists) {
    std::vector<std::string> words;
    for (const auto& name : names_of(twists)) {
        words.push_back(json_string(name));
    }
    return json_list(words);
}

/// Adds the fields that a classic cave leaves out: twists, rock, gems, tallies and floods. `felt`
/// is what the player feels in this room.
void add_twisted_fields(JsonObject& turn, const Knowledge& known, const Warnings& felt) {
    std::vector<std::string> column_tallies;
    std::vector<std::string> veins;
    for (const Tally& tally : known.tallies) {
        if (tally.column) {
            column_tallies.push_back(std::to_string(tally.hazards));
        } else {
            JsonObject vein;
            vein.add("rooms", json_rooms(tally.rooms));
            vein.add("hazards", tally.hazards);
            veins.push_back(vein.text());
        }
    }
    turn.add("twists", json_twists(known.rules.twists));
    turn.add("rock", json_rooms(known.rules.map.rock()));
    turn.add("gems", json_rooms(known.gems_left()));
    turn.add("tallies", json_list(column_tallies));
    turn.add("floods", known.rules.floods);
    turn.add("flooded", felt.flooded);
    if (!veins.empty()) {
        turn.add("veins", json_list(veins));
    }
}

/// The text of the Fault for a line that is no answer. A byte-order mark cannot be seen in the
/// agent's own output, so it gets a message of its own.
std::string why_not_an_answer(std::string_view said) {
    constexpr std::string_view utf8_mark = "\uFEFF";
    constexpr std::string_view utf16_mark = "\xFF\xFE";
    if (said.starts_with(utf8_mark) || said.starts_with(utf16_mark)) {
        return fmt::format("said {}, which starts with a byte-order mark; write UTF-8 without one",
                           quote(said));
    }
    return fmt::format("said {}; an answer is up, down, left, right, shoot DIRECTION or give-up",
                       quote(said));
}

/// Waits for the program's next action. Throws Fault unless it is one that the run allows.
Action receive_action(Process& program, const Run& run) {
    const std::string said = program.receive();
    const std::optional<Action> action = parse_answer(said);
    if (!action) {
        throw Fault(why_not_an_answer(said));
    }
    const Objection objection = run.objection_to(*action);
    if (objection) {
        throw Fault(fmt::format("said {}, but {}", quote(said), *objection));
    }
    return *action;
}

} // namespace

std::string turn_line(const Game& game, std::uint64_t cave, bool bumped) {
    const Knowledge& known = game.known();
    const Rules& rules = known.rules;
    const auto& ending = game.ending();
    // A step that ends the cave does not move known.player, so the ending has the last room.
    const Room here = ending ? ending->room : known.player;
    const Warnings felt = known.warnings_in(here);

    JsonObject turn;
    turn.add("cave", cave);
    turn.add("game", json_string(spelling(rules.game)));
    turn.add("width", rules.size().width);
    turn.add("height", rules.size().height);
    turn.add("hazards", rules.hazards);
    turn.add("x", here.column);
    turn.add("y", here.row);
    turn.add("steps", game.steps());
    turn.add("warning", felt.hazard);
    turn.add("stench", felt.stench);
    turn.add("bump", bumped);
    turn.add("over", ending.has_value());
    if (ending) {
        turn.add("won", game.won());
        turn.add("fate", json_string(spelling(ending->fate)));
    }
    if (rules.arrow != Arrow::Line) {
        turn.add("arrow", json_string(spelling(rules.arrow)));
    }
    if (rules.twisted()) {
        add_twisted_fields(turn, known, felt);
    }
    return turn.text();
}

// parse_action() also reads saved games, so it accepts more than an agent may say: other kinds of
// action, and "move up" as well as "up". Those are refused here.
std::optional<Action> parse_answer(std::string_view line) {
    const std::optional<Action> action = parse_action(line);
    if (!action) {
        return std::nullopt;
    }
    const bool is_bare_direction =
        std::holds_alternative<Step>(*action) && split_words(line).size() == 1;
    if (is_bare_direction || std::holds_alternative<Shoot>(*action) ||
        std::holds_alternative<GiveUp>(*action)) {
        return action;
    }
    return std::nullopt;
}

void play(Process& program, Run& run, std::uint64_t cave) {
    bool bumped = false;
    for (int answers = 0; answers < most_steps && !run.over(); ++answers) {
        program.send(turn_line(run.game(), cave, bumped));
        const Action action = receive_action(program, run);
        const Event event = run.act(action);
        bumped = std::holds_alternative<Bumped>(event);
    }
    if (!run.over()) {
        run.give_up();
    }
    // The last line tells the program how the cave ended, and takes no answer.
    program.send(turn_line(run.game(), cave, bumped));
}

void dismiss(Process& program) {
    const std::string left_over = program.finish();
    const std::string first_line = left_over.substr(0, left_over.find('\n'));
    // Parting words that are no answer do no harm, since they cannot have been meant as a move.
    if (parse_answer(first_line)) {
        throw Fault(fmt::format(R"(said {} out of turn; it must answer each line once, and not )"
                                R"(the line with "over":true)",
                                quote(first_line)));
    }
}

} // namespace lair::agent
