#include "app/arguments.hpp"

#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/menu/cave_form.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace lair::app {
namespace {

constexpr std::uint64_t highest_count = 1'000'000'000;
constexpr std::chrono::seconds usual_timeout{5};
constexpr std::chrono::seconds longest_timeout = std::chrono::days(1);

// ---- The command

/// What the first one or two operands say, as in `lair odds wumpus`.
struct CommandWords {
    Command command = Command::Menu;
    std::size_t count = 0; ///< how many operands belong to the command
    std::optional<GameId> game{};
};

/// Finds the command whose row of usages() has exactly this call, such as "odds GAME". The rows of
/// Menu and Play are passed over, because their calls are not words to type.
std::optional<Command> command_called(std::string_view call) {
    const auto usage = std::ranges::find(usages(), call, &Usage::call);
    if (call.empty() || usage == usages().end() || usage->command == Command::Play) {
        return std::nullopt;
    }
    return usage->command;
}

/// Finds the command that the operands begin with, by trying each form that a call can have. A
/// missing or unknown GAME is let through, for read_order() to refuse.
CommandWords read_command(const std::vector<std::string>& operands) {
    if (operands.empty()) {
        return {};
    }
    const std::string first = lower(operands[0]);
    const std::string second = operands.size() > 1 ? lower(operands[1]) : "";

    if (const auto game = from_spelling<GameId>(first)) {
        return {.command = Command::Play, .count = 1, .game = game};
    }
    if (const auto command = command_called(first + " expedition");
        command && second == "expedition") {
        return {.command = *command, .count = 2};
    }
    if (const auto command = command_called(first + " GAME")) {
        return {.command = *command, .count = 2, .game = from_spelling<GameId>(second)};
    }
    for (const std::string& call : {first, first + " [FILE]"}) {
        if (const auto command = command_called(call)) {
            return {.command = *command, .count = 1};
        }
    }
    throw UsageError("unknown command {}; use monsters, wumpus, expedition, learn, resume, "
                     "review, scores, generate, odds, exercise, autoplay, or see 'lair --help'",
                     quote(operands[0]));
}

bool is_about_expedition(Command command) {
    return command == Command::Expedition || command == Command::GenerateExpedition ||
           command == Command::AutoplayExpedition;
}

/// The command as a message names it: "lair odds", "lair generate expedition".
std::string command_as_typed(const TypedCall& call, const CommandWords& words) {
    if (words.count == 0) {
        return "lair";
    }
    if (words.count == 2 && is_about_expedition(words.command)) {
        return fmt::format("lair {} {}", call.operands[0], call.operands[1]);
    }
    return "lair " + call.operands[0];
}

/// Refuses an option that the command does not take, and two that contradict each other.
void check_options_belong(const TypedCall& call, const CommandWords& words) {
    for (const Option& option : options()) {
        if (!call.has(option.name)) {
            continue;
        }
        if (!option.commands.contains(words.command)) {
            throw UsageError("--{0} is not an option of '{1}'; see '{1} --help'", option.name,
                             command_as_typed(call, words));
        }
        for (const std::string_view other : option.contradicts) {
            if (call.has(other)) {
                throw UsageError("--{} and --{} contradict each other; leave one out", option.name,
                                 other);
            }
        }
    }
}

// ---- The values of options

[[noreturn]] void refuse(std::string_view option, std::string_view allowed, std::string_view text) {
    throw UsageError("--{} must be {}, not {}", option, allowed, quote(text));
}

/// The option's value as `parse` reads it, or nothing if none was given. If `parse` cannot read it,
/// the call is refused with a message that says what is `allowed`.
template <typename Value>
std::optional<Value> value_of(const TypedCall& call, std::string_view option,
                              std::optional<Value> (*parse)(std::string_view),
                              std::string_view allowed) {
    const std::optional<std::string> text = call.value(option);
    if (!text) {
        return std::nullopt;
    }
    std::optional<Value> value = parse(*text);
    if (!value) {
        refuse(option, allowed, *text);
    }
    return value;
}

/// The option's value as a number from 1 to `highest`, or nothing if none was given.
std::optional<std::uint64_t> number_of(const TypedCall& call, std::string_view option,
                                       std::uint64_t highest) {
    const std::optional<std::string> text = call.value(option);
    if (!text) {
        return std::nullopt;
    }
    const auto number = parse_number<std::uint64_t>(*text);
    if (!number || *number < 1 || *number > highest) {
        refuse(option, fmt::format("a whole number from 1 to {}", highest), *text);
    }
    return number;
}

/// Reads a number of seconds, such as "6" or "0.25".
std::optional<std::chrono::milliseconds> parse_timeout(std::string_view text) {
    const std::string number(text);
    char* end = nullptr;
    const std::chrono::duration<double> seconds(std::strtod(number.c_str(), &end));
    const bool is_number = !number.empty() && *end == '\0';
    const bool is_in_range = seconds.count() >= 0 && seconds <= longest_timeout;
    if (!is_number || !is_in_range) {
        return std::nullopt;
    }
    const auto timeout = std::chrono::round<std::chrono::milliseconds>(seconds);
    if (seconds.count() > 0 && timeout.count() == 0) {
        return std::nullopt; // a very short time must not turn into "no limit"
    }
    return timeout;
}

std::optional<std::string> parse_any_but_empty(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    return std::string(text);
}

std::optional<KeyScheme> parse_key_scheme(std::string_view text) {
    return from_spelling<KeyScheme>(lower(text));
}

// ---- What is to be played

/// Sets the seed or the date, and whichever other options shape a cave.
void apply_cave_options(Order& order, const TypedCall& call) {
    for (const menu::Field& field : menu::cave_fields()) {
        const std::optional<std::string> text = call.value(field.name);
        if (!text) {
            continue;
        }
        // A menu has words for "no grade" and "no seed". Here one leaves the option out instead.
        const bool is_for_menus = text == "any" || text == "random";
        if (is_for_menus) {
            refuse(field.name, field.allowed(order), *text);
        }
        const bool accepted = field.set(order, *text);
        if (!accepted) {
            refuse(field.name, field.allowed(order), *text);
        }
    }
    if (call.has("daily")) {
        const auto date = value_of(call, "daily", parse_date, "a real date, as --daily=YYYY-MM-DD");
        order.seed_source = date.value_or(today());
    }
}

/// The mode under which a single cave is scored. It is Custom unless it has the classic rules.
Mode mode_of_one_cave(const Order& order) {
    const bool asks_for_more_than_fair = order.least_grade > 0;
    if (order.rules != Rules::classic(order.rules.game) || asks_for_more_than_fair) {
        return Mode::Custom;
    }
    return order.least_grade ? Mode::Fair : Mode::Classic;
}

Order read_game_order(const TypedCall& call, GameId game) {
    if (call.has("arrow") && !traits_of(game).has_arrow) {
        throw UsageError("{} has no arrow; leave --arrow out", text::words_of(game).title);
    }
    Order order = Order::standard(game, Mode::Classic);
    apply_cave_options(order, call);
    if (call.has("daily")) {
        order.mode = Mode::Daily;
    } else if (call.has("descent")) {
        order.mode = Mode::Descent;
    } else {
        if (call.has("fair") && !order.least_grade) {
            order.least_grade = 0; // grade 0 asks for any fair cave
        }
        order.mode = mode_of_one_cave(order);
    }
    return order;
}

Order read_expedition_order(const TypedCall& call) {
    Order with_seed;
    apply_cave_options(with_seed, call);
    const std::uint64_t rank = number_of(call, "rank", all_ranks.size()).value_or(1);
    return Order::expedition(with_seed.seed_source,
                             all_ranks.at(static_cast<std::size_t>(rank - 1)));
}

Order read_order(const TypedCall& call, const CommandWords& words) {
    if (is_about_expedition(words.command)) {
        return read_expedition_order(call);
    }
    if (words.game) {
        return read_game_order(call, *words.game);
    }
    const bool needs_game = words.count == 2;
    if (!needs_game) {
        return {};
    }
    if (call.operands.size() < 2) {
        throw UsageError("{} needs a game, monsters or wumpus", call.operands[0]);
    }
    throw UsageError("{} needs a game, monsters or wumpus, not {}", call.operands[0],
                     quote(call.operands[1]));
}

/// The operands after the command's own. A review takes one, a summary any number, and the other
/// commands none.
std::vector<std::string> read_records(const TypedCall& call, const CommandWords& words) {
    std::vector<std::string> records;
    for (std::size_t i = words.count; i < call.operands.size(); ++i) {
        const std::string& operand = call.operands[i];
        if (words.command == Command::Review && (records.empty() || call.has("summary"))) {
            records.push_back(operand);
        } else if (call.has("daily")) {
            throw UsageError("did not expect {}; a date is written --daily=YYYY-MM-DD",
                             quote(operand));
        } else {
            throw UsageError("did not expect {}; see 'lair --help'", quote(operand));
        }
    }
    return records;
}

// ---- The other options, by the command that takes them

void read_position_options(Arguments& arguments, const TypedCall& call) {
    const bool needs_cave =
        arguments.command == Command::Odds || arguments.command == Command::Exercise;
    if (needs_cave && !arguments.world && !arguments.order.seed()) {
        throw UsageError("{} needs a cave; add --world FILE or --seed N", call.operands[0]);
    }
    arguments.moves = call.value("moves");
    arguments.why = value_of(call, "why", parse_room, "a room, such as B3");
    arguments.answer = call.has("answer");
}

void read_autoplay_options(Arguments& arguments, const TypedCall& call) {
    arguments.all = call.has("all");
    arguments.agents = call.values("agent");
    for (const std::string& command : arguments.agents) {
        if (command.empty()) {
            refuse("agent", "a command", command);
        }
    }
    arguments.timeout = value_of(call, "timeout", parse_timeout,
                                 "seconds, such as 6 or 0.25, up to 86400, or 0 for none")
                            .value_or(usual_timeout);
    if (call.has("timeout") && arguments.agents.empty()) {
        throw UsageError("--timeout is the time that an agent gets; add --agent COMMAND");
    }
    arguments.json = call.has("json");
    arguments.record_folder = value_of(call, "records", parse_any_but_empty, "a folder");
}

void read_review_options(Arguments& arguments, const TypedCall& call) {
    arguments.summary = call.has("summary");
    if (arguments.command == Command::Review && arguments.world && !arguments.summary) {
        throw UsageError("--world checks the records of a summary; add --summary");
    }
}

void read_play_options(Arguments& arguments, const TypedCall& call) {
    arguments.world_file = !call.has("no-world-file");
    arguments.plain = call.has("plain");
    arguments.style = {.keys = value_of(call, "keys", parse_key_scheme, "own, wasd or vi"),
                       .ascii = call.has("ascii"),
                       .no_color = call.has("no-color"),
                       .no_animation = call.has("no-animation"),
                       .speech = call.has("speech")};
}

} // namespace

Arguments parse_arguments(std::vector<std::string> words) {
    const TypedCall call = split_call(std::move(words));
    const CommandWords command_words = read_command(call.operands);

    Arguments arguments;
    arguments.command = command_words.command;
    arguments.help = call.has("help");
    arguments.version = call.has("version");
    if (arguments.help || arguments.version) {
        return arguments; // these two are answered even if the other options are wrong
    }

    check_options_belong(call, command_words);
    arguments.order = read_order(call, command_words);
    arguments.records = read_records(call, command_words);
    arguments.world = call.value("world");
    arguments.count = number_of(call, "count", highest_count);
    read_position_options(arguments, call);
    read_autoplay_options(arguments, call);
    read_review_options(arguments, call);
    read_play_options(arguments, call);
    return arguments;
}

} // namespace lair::app
