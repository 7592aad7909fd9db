#include "lair/app/arguments.hpp"

#include "lair/app/options.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <getopt.h>
#include <limits>
#include <map>

namespace lair::app {
namespace {

/// The command line, split up but not yet understood.
struct Call {
    std::vector<std::string> operands;
    std::map<std::string_view, std::optional<std::string>> options;

    bool has(std::string_view name) const { return options.contains(name); }

    /// Nothing if the option has no value here. One that `parse` refuses is a wrong call.
    template <typename Parser>
    auto value(std::string_view name, Parser parse, std::string_view allowed) const
        -> decltype(parse("")) {
        const auto found = options.find(name);
        if (found == options.end() || !found->second) {
            return std::nullopt;
        }
        if (auto parsed = parse(*found->second)) {
            return parsed;
        }
        throw UsageError(
            fmt::format("--{} must be {}, not {}", name, allowed, quote(*found->second)));
    }

    template <typename Number>
    std::optional<Number> number(std::string_view name, Number least, Number most) const {
        const auto in_range = [&](std::string_view text) {
            const auto parsed = parse_number<Number>(text);
            return parsed >= least && parsed <= most ? parsed : std::nullopt;
        };
        return value(name, in_range, fmt::format("a whole number from {} to {}", least, most));
    }

    template <typename Enum>
    std::optional<Enum> choice(std::string_view name) const {
        return value(
            name, [](std::string_view text) { return from_spelling<Enum>(lower(text)); },
            text::listed({spellings<Enum>.begin(), spellings<Enum>.end()}, "or"));
    }
};

std::vector<option> getopt_table() {
    std::vector<option> table;
    for (const Option& each : options) {
        const int kind = each.value.starts_with('[') ? optional_argument : required_argument;
        table.push_back({each.name.data(), each.value.empty() ? no_argument : kind, nullptr, 0});
    }
    table.push_back({});
    return table;
}

const Option& option_named(std::string_view written) {
    const std::string_view name = written == "-h" ? "--help" : split_once(written, '=').first;
    // getopt_long takes abbreviations, but any that worked today could break with the next option.
    const auto* const found = std::find_if(options.begin(), options.end(), [&](const Option& each) {
        return name.starts_with("--") && name.substr(2) == each.name;
    });
    if (found == options.end()) {
        throw UsageError(
            fmt::format("unknown option {}; 'lair --help' lists them all", quote(name)));
    }
    return *found;
}

Call split_call(std::vector<std::string> words) {
    words.insert(words.begin(), "lair");
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(),
                   [](auto& word) { return word.data(); });
    const auto table = getopt_table();
    Call call;
    optind = 0; // starts getopt afresh
    while (true) {
        const auto at = static_cast<std::size_t>(std::max(optind, 1));
        // "-" keeps operands in their order, and ":" keeps getopt from printing errors.
        const int result =
            getopt_long(static_cast<int>(words.size()), argv.data(), "-:h", table.data(), nullptr);
        if (result == -1) {
            break;
        }
        if (result == 1) {
            call.operands.emplace_back(optarg);
            continue;
        }
        const Option& found = option_named(words.at(at));
        if (result == ':' || result == '?') {
            throw UsageError(fmt::format("--{0} {1}; write --{0}{2}", found.name,
                                         result == ':' ? "needs a value" : "takes no value",
                                         found.value));
        }
        const auto value = optarg != nullptr && !found.value.empty()
                               ? std::optional<std::string>(optarg)
                               : std::nullopt;
        if (call.options.emplace(found.name, value).first->second != value) {
            throw UsageError(
                fmt::format("--{} is given twice, with different values; keep one", found.name));
        }
    }
    call.operands.insert(call.operands.end(), words.begin() + optind, words.end());
    return call;
}

Command command_named(std::string_view word) {
    constexpr auto names = spelled("resume", "review", "scores", "generate", "odds", "autoplay");
    if (from_spelling<GameId>(lower(word))) {
        return Command::Play;
    }
    const auto* const found = std::find(names.begin(), names.end(), lower(word));
    if (found == names.end()) {
        throw UsageError(
            fmt::format("unknown command {}; use monsters, wumpus, {}, or see 'lair --help'",
                        quote(word), fmt::join(names, ", ")));
    }
    return static_cast<Command>(static_cast<int>(Command::Resume) + (found - names.begin()));
}

void check_options(const Call& call, Command command) {
    for (const Option& each : options) {
        if (!call.has(each.name)) {
            continue;
        }
        if (!each.commands.contains(command)) {
            const std::string typed =
                call.operands.empty() ? "lair" : "lair " + call.operands.front();
            throw UsageError(
                fmt::format("--{0} is not an option of '{1}'; see '{1} --help'", each.name, typed));
        }
        for (auto rest = each.excludes; !rest.empty(); rest = split_once(rest, ' ').second) {
            if (const auto other = split_once(rest, ' ').first; call.has(other)) {
                throw UsageError(fmt::format("--{} and --{} contradict each other; leave one out",
                                             each.name, other));
            }
        }
    }
}

Mode mode_of(const Call& call, const Order& order) {
    if (call.has("daily") || call.has("descent")) {
        return call.has("daily") ? Mode::Daily : Mode::Descent;
    }
    if (order.rules != Rules::classic(order.rules.game) || order.least_grade > 0) {
        return Mode::Custom;
    }
    return order.least_grade ? Mode::Fair : Mode::Classic;
}

Order read_order(const Call& call, GameId game) {
    if (call.has("arrow") && !traits_of(game).hunt) {
        throw UsageError(
            fmt::format("{} has no arrow; leave --arrow out", text::words_of(game).title));
    }
    Order order;
    const auto size =
        call.value("size", parse_cave_size,
                   fmt::format("WxH, from {} to {}", name(smallest_cave), name(largest_cave)));
    Rules& rules = order.rules;
    rules = Rules::sized(game, size.value_or(traits_of(game).classic_size));
    rules.hazards = call.number("hazards", 1, most_hazards(rules.size)).value_or(rules.hazards);
    rules.arrow = call.choice<Arrow>("arrow").value_or(rules.arrow);
    order.seed = call.number<Seed>("seed", 0, std::numeric_limits<Seed>::max());
    order.date = call.value("daily", parse_date, "a real date, as --daily=YYYY-MM-DD");
    order.least_grade = call.number("grade", 0, highest_grade);

    if (call.has("fair") && !order.least_grade && !call.has("descent") && !call.has("daily")) {
        order.least_grade = 0;
    }
    order.mode = mode_of(call, order);
    return order;
}

void read_operands(const Call& call, Arguments& arguments) {
    const auto& operands = call.operands;
    const Command command = arguments.command;
    std::size_t used = command == Command::Menu ? 0 : 1;
    if (Commands{Command::Generate, Command::Odds, Command::Autoplay}.contains(command)) {
        const auto game =
            operands.size() > 1 ? from_spelling<GameId>(lower(operands[1])) : std::nullopt;
        if (!game) {
            throw UsageError(fmt::format("{} needs a game, monsters or wumpus{}", operands.front(),
                                         operands.size() > 1 ? ", not " + quote(operands[1]) : ""));
        }
        arguments.order = read_order(call, *game);
        ++used;
    } else if (command == Command::Play) {
        arguments.order = read_order(call, from_spelling<GameId>(lower(operands.front())).value());
    } else if (command == Command::Review && operands.size() > 1) {
        arguments.file = operands[used++];
    }
    if (operands.size() > used) {
        throw UsageError(fmt::format("did not expect {}; {}", quote(operands[used]),
                                     call.has("daily") ? "a date is written --daily=YYYY-MM-DD"
                                                       : "see 'lair --help'"));
    }
}

} // namespace

Arguments parse_arguments(std::vector<std::string> words) {
    const Call call = split_call(std::move(words));
    Arguments arguments;
    arguments.command =
        call.operands.empty() ? Command::Menu : command_named(call.operands.front());
    arguments.help = call.has("help");
    arguments.version = call.has("version");
    if (arguments.help || arguments.version) {
        return arguments;
    }
    check_options(call, arguments.command);
    const auto as_given = [](std::string_view text) { return std::optional<std::string>(text); };
    arguments.file = call.value("world", as_given, "");
    arguments.moves = call.value("moves", as_given, "").value_or("");
    read_operands(call, arguments);
    if (arguments.command == Command::Odds && !arguments.file) {
        throw UsageError("odds needs a cave; add --world FILE");
    }
    arguments.count = call.number<std::uint64_t>("count", 1, 1'000'000'000);
    arguments.all = call.has("all");
    arguments.world_file = !call.has("no-world-file");
    arguments.plain = call.has("plain");
    arguments.style = {call.choice<KeyScheme>("keys"), call.has("ascii"), call.has("no-color")};
    return arguments;
}

} // namespace lair::app
