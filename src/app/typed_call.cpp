#include "app/typed_call.hpp"

#include "app/options.hpp"
#include "lair/core/strings.hpp"

#include <algorithm>
#include <getopt.h>

namespace lair::app {
namespace {

/// The "-" makes getopt_long hand over operands in their order, and the ":" keeps it from printing
/// errors of its own. The only short option is -h.
constexpr const char* short_options = "-:h";

// What getopt_long returns for anything but a good option.
constexpr int no_more_words = -1;
constexpr int an_operand = 1;
constexpr int value_is_missing = ':';
constexpr int not_understood = '?';

int getopt_kind_of(const Option& option) {
    if (option.value.empty()) {
        return no_argument;
    }
    return option.value.starts_with('[') ? optional_argument : required_argument;
}

std::vector<option> getopt_table() {
    std::vector<option> table;
    for (const Option& each : options()) {
        table.push_back({each.name.c_str(), getopt_kind_of(each), nullptr, 0});
    }
    table.push_back({}); // an empty row ends the table
    return table;
}

/// Finds the option in a word such as "--seed=7", which must name it in full. getopt_long would
/// also take "--se", but an abbreviation that works today could break with the next new option.
const Option& option_in(std::string_view word) {
    const std::string_view flag = word == "-h" ? "--help" : split_once(word, '=').first;
    for (const Option& each : options()) {
        if (flag == "--" + each.name) {
            return each;
        }
    }
    throw UsageError("unknown option {}; 'lair --help' lists them all", quote(flag));
}

/// Adds the option that getopt_long has just read, with `result`, or refuses it.
void add_option(TypedCall& call, const Option& option, int result) {
    if (result == value_is_missing) {
        throw UsageError("--{0} needs a value; write --{0}{1}", option.name, option.value);
    }
    if (result == not_understood) {
        throw UsageError("--{0} takes no value; write --{0}", option.name);
    }
    std::optional<std::string> value;
    if (optarg != nullptr && !option.value.empty()) {
        value = optarg;
    }
    if (!option.repeatable && call.has(option.name) && call.value(option.name) != value) {
        throw UsageError("--{} is given twice, with different values; keep one", option.name);
    }
    // The option is noted even if it has no value. A value that is typed twice counts once.
    std::vector<std::string>& values = call.options[option.name];
    if (value && std::ranges::find(values, *value) == values.end()) {
        values.push_back(*value);
    }
}

} // namespace

TypedCall split_call(std::vector<std::string> words) {
    // getopt_long wants what main() gets: the program's name, the words, and a null pointer.
    words.insert(words.begin(), "lair");
    const int argc = static_cast<int>(words.size());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    const std::vector<option> table = getopt_table();

    TypedCall call;
    optind = 0; // makes getopt_long start afresh, at word 1
    while (true) {
        const auto next_word = static_cast<std::size_t>(std::max(optind, 1));
        const int result = getopt_long(argc, argv.data(), short_options, table.data(), nullptr);
        if (result == no_more_words) {
            break;
        }
        if (result == an_operand) {
            call.operands.emplace_back(optarg);
        } else {
            add_option(call, option_in(words.at(next_word)), result);
        }
    }
    // Whatever follows a "--" is an operand.
    call.operands.insert(call.operands.end(), words.begin() + optind, words.end());
    return call;
}

} // namespace lair::app
