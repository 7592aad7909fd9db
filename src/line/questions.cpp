#include "lair/line/console.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

namespace lair::line {

void ask_until(Console& console, std::string_view question, const std::string& usual,
               const std::function<bool(std::string_view)>& accept) {
    while (true) {
        const std::string answer = console.ask(fmt::format("{} [{}]? ", question, usual));
        if (answer == "quit") {
            throw Quitting();
        }
        if (accept(answer.empty() ? usual : answer)) {
            return;
        }
        console.say("That is not one of the choices.");
    }
}

std::size_t choose(Console& console, std::string_view title, const std::vector<std::string>& items,
                   std::size_t usual) {
    console.say(title);
    for (std::size_t i = 0; i < items.size(); ++i) {
        console.say(fmt::format("  {}. {}", i + 1, items[i]));
    }
    std::size_t number = 0;
    ask_until(console, fmt::format("Your choice, 1 to {}", items.size()), std::to_string(usual + 1),
              [&](std::string_view answer) {
                  number = parse_number<std::size_t>(answer).value_or(0);
                  return number >= 1 && number <= items.size();
              });
    return number - 1;
}

bool ask_yes_or_no(Console& console, std::string_view question, bool usual) {
    bool yes = usual;
    ask_until(console, fmt::format("{}, yes or no", question), usual ? "yes" : "no",
              [&](std::string_view answer) {
                  yes = answer == "yes" || answer == "y";
                  return yes || answer == "no" || answer == "n";
              });
    return yes;
}

} // namespace lair::line
