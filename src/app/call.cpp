#include "app/options.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <getopt.h>

namespace lair::app {
namespace {

std::vector<option> getopt_table() {
    std::vector<option> table;
    for (const Option& each : options()) {
        const int kind = each.value.starts_with('[') ? optional_argument : required_argument;
        table.push_back({each.name.c_str(), each.value.empty() ? no_argument : kind, nullptr, 0});
    }
    table.push_back({});
    return table;
}

// getopt_long takes abbreviations, but any that worked today could break with the next option.
const Option& option_named(std::string_view written) {
    const std::string_view flag = written == "-h" ? "--help" : split_once(written, '=').first;
    for (const Option& each : options()) {
        if (flag == "--" + each.name) {
            return each;
        }
    }
    throw UsageError("unknown option {}; 'lair --help' lists them all", quote(flag));
}

} // namespace

Call split_call(std::vector<std::string> words) {
    words.insert(words.begin(), "lair");
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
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
            throw UsageError("--{0} {1}; write --{0}{2}", found.name,
                             result == ':' ? "needs a value" : "takes no value", found.value);
        }
        const auto value = optarg != nullptr && !found.value.empty()
                               ? std::optional<std::string>(optarg)
                               : std::nullopt;
        if (call.given.emplace(found.name, value).first->second != value) {
            throw UsageError("--{} is given twice, with different values; keep one", found.name);
        }
    }
    call.operands.insert(call.operands.end(), words.begin() + optind, words.end());
    return call;
}

} // namespace lair::app
