#include "app/arguments.hpp"

#include "app/system.hpp"
#include "lair/core/strings.hpp"
#include "lair/menu/cave_form.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

namespace lair::app {
namespace {

constexpr std::uint64_t highest_count = 1'000'000'000;

constexpr std::chrono::seconds usual_timeout{5};

/// What the first one or two operands say.
struct Named {
    Command command = Command::Menu;
    std::size_t words = 0;
    std::optional<GameId> game{};
};

Named read_command(const std::vector<std::string>& operands) {
    if (operands.empty()) {
        return {};
    }
    const std::string first = lower(operands[0]);
    const std::string second = operands.size() > 1 ? lower(operands[1]) : "";
    if (const auto game = from_spelling<GameId>(first)) {
        return {Command::Play, 1, game};
    }
    std::optional<Named> found;
    for (const Usage& usage : usages()) {
        const auto [verb, object] = split_once(usage.call, ' ');
        if (verb != first || usage.command == Command::Menu || usage.command == Command::Play) {
            continue;
        }
        if (object == "GAME") {
            found = {usage.command, 2, from_spelling<GameId>(second)};
        } else if (object != "expedition") {
            found = {usage.command, 1};
        } else if (second == object) {
            found = {usage.command, 2};
        }
    }
    if (!found) {
        throw UsageError("unknown command {}; use monsters, wumpus, expedition, learn, "
                         "resume, review, scores, generate, odds, autoplay, or see "
                         "'lair --help'",
                         quote(operands[0]));
    }
    return *found;
}

bool is_of_expedition(Command command) {
    return Commands{Command::Expedition, Command::GenerateExpedition, Command::AutoplayExpedition}
        .contains(command);
}

void check_options(const Call& call, const Named& named) {
    std::string typed = "lair";
    for (std::size_t i = 0; i < named.words && (i == 0 || is_of_expedition(named.command)); ++i) {
        typed += ' ' + call.operands[i];
    }
    for (const Option& each : options()) {
        if (!call.has(each.name)) {
            continue;
        }
        if (!each.commands.contains(named.command)) {
            throw UsageError("--{0} is not an option of '{1}'; see '{1} --help'", each.name, typed);
        }
        for (const std::string_view other : split_words(each.excludes)) {
            if (call.has(other)) {
                throw UsageError("--{} and --{} contradict each other; leave one out", each.name,
                                 other);
            }
        }
    }
}

[[noreturn]] void refuse(std::string_view option, std::string_view allowed, std::string_view text) {
    throw UsageError("--{} must be {}, not {}", option, allowed, quote(text));
}

/// Nothing if the option has no value here. One that `parse` refuses is a wrong call.
template <typename Parser>
auto parsed(const Call& call, std::string_view option, Parser parse, std::string_view allowed) {
    const auto text = call.value(option);
    auto value = text ? parse(*text) : std::nullopt;
    if (text && !value) {
        refuse(option, allowed, *text);
    }
    return value;
}

std::optional<std::uint64_t> whole_number(const Call& call, std::string_view option,
                                          std::uint64_t highest) {
    const auto parse = [&](std::string_view text) {
        const auto number = parse_number<std::uint64_t>(text);
        return number >= 1U && number <= highest ? number : std::nullopt;
    };
    return parsed(call, option, parse, fmt::format("a whole number from 1 to {}", highest));
}

/// "6" or "0.25"
std::optional<std::chrono::milliseconds> parse_seconds(std::string_view text) {
    const auto [whole, part] = split_once(text, '.');
    const auto count = parse_number<int>(fmt::format("{}{:0<3}", whole, part));
    const bool fits = count && !whole.empty() && part.size() <= 3 &&
                      std::chrono::milliseconds(*count) <= std::chrono::days(1);
    return fits ? std::optional(std::chrono::milliseconds(*count)) : std::nullopt;
}

std::optional<std::string> unless_empty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

/// Sets the seed or the date, and whatever else is given of the options that shape a cave.
void shape(Order& order, const Call& call) {
    for (const menu::Field& field : menu::cave_fields()) {
        const auto text = call.value(field.name);
        // A menu's words for no grade and no seed are said here by leaving the option out.
        if (text && (text == "any" || text == "random" || !field.set(order, *text))) {
            refuse(field.name, field.allowed(order), *text);
        }
    }
    if (call.has("daily")) {
        const auto date = parsed(call, "daily", parse_date, "a real date, as --daily=YYYY-MM-DD");
        order.seed_source = date ? *date : today();
    }
}

Order game_order(const Call& call, GameId game) {
    if (call.has("arrow") && !traits_of(game).has_arrow) {
        throw UsageError("{} has no arrow; leave --arrow out", text::words_of(game).title);
    }
    Order order = Order::standard(game, Mode::Classic);
    shape(order, call);
    if (call.has("daily") || call.has("descent")) {
        order.mode = call.has("daily") ? Mode::Daily : Mode::Descent;
        return order;
    }
    if (call.has("fair") && !order.least_grade) {
        order.least_grade = 0;
    }
    if (order.rules != Rules::classic(game) || order.least_grade > 0) {
        order.mode = Mode::Custom;
    } else {
        order.mode = order.least_grade ? Mode::Fair : Mode::Classic;
    }
    return order;
}

Order read_order(const Call& call, const Named& named) {
    if (is_of_expedition(named.command)) {
        Order order;
        shape(order, call);
        const std::uint64_t rank = whole_number(call, "rank", all_ranks.size()).value_or(1);
        return Order::expedition(order.seed_source,
                                 all_ranks.at(static_cast<std::size_t>(rank - 1)));
    }
    if (named.game) {
        return game_order(call, *named.game);
    }
    if (named.words == 2) {
        const auto& operands = call.operands;
        throw UsageError("{} needs a game, monsters or wumpus{}", operands[0],
                         operands.size() > 1 ? ", not " + quote(operands[1]) : "");
    }
    return {};
}

/// The operands after the command's own. Only a review takes any.
std::vector<std::string> read_records(const Call& call, const Named& named) {
    std::vector<std::string> records;
    for (std::size_t i = named.words; i < call.operands.size(); ++i) {
        if (named.command != Command::Review || (!records.empty() && !call.has("summary"))) {
            throw UsageError("did not expect {}; {}", quote(call.operands[i]),
                             call.has("daily") ? "a date is written --daily=YYYY-MM-DD"
                                               : "see 'lair --help'");
        }
        records.push_back(call.operands[i]);
    }
    return records;
}

} // namespace

Arguments parse_arguments(std::vector<std::string> words) {
    const Call call = split_call(std::move(words));
    const Named named = read_command(call.operands);
    Arguments arguments;
    arguments.command = named.command;
    arguments.help = call.has("help");
    arguments.version = call.has("version");
    if (arguments.help || arguments.version) {
        return arguments;
    }
    check_options(call, named);
    arguments.order = read_order(call, named);
    arguments.records = read_records(call, named);
    arguments.world = call.value("world");
    if (named.command == Command::Odds && !arguments.world && !arguments.order.seed()) {
        throw UsageError("odds needs a cave; add --world FILE or --seed N");
    }
    arguments.count = whole_number(call, "count", highest_count);
    arguments.moves = call.value("moves").value_or("");
    arguments.why = parsed(call, "why", parse_room, "a room, such as B3");
    arguments.all = call.has("all");
    arguments.agent = parsed(call, "agent", unless_empty, "a command");
    arguments.timeout = parsed(call, "timeout", parse_seconds,
                               "seconds, such as 6 or 0.25, up to 86400, or 0 for none")
                            .value_or(usual_timeout);
    if (call.has("timeout") && !arguments.agent) {
        throw UsageError("--timeout is the time that an agent gets; add --agent COMMAND");
    }
    arguments.json = call.has("json");
    arguments.record_folder = parsed(call, "records", unless_empty, "a folder");
    arguments.summary = call.has("summary");
    if (named.command == Command::Review && arguments.world && !arguments.summary) {
        throw UsageError("--world checks the records of a summary; add --summary");
    }
    arguments.world_file = !call.has("no-world-file");
    arguments.plain = call.has("plain");
    const auto parse_keys = [](std::string_view text) {
        return from_spelling<KeyScheme>(lower(text));
    };
    arguments.style = {.keys = parsed(call, "keys", parse_keys, "own, wasd or vi"),
                       .ascii = call.has("ascii"),
                       .no_color = call.has("no-color"),
                       .no_animation = call.has("no-animation"),
                       .speech = call.has("speech")};
    return arguments;
}

} // namespace lair::app
