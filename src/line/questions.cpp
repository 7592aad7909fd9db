#include "line/questions.hpp"

#include "lair/core/strings.hpp"

#include <fmt/format.h>

namespace lair::line {

std::string ask_unless_quitting(Console& console, std::string_view prompt) {
    std::string answer = console.ask(prompt);
    while (answer == "repeat") {
        console.repeat();
        answer = console.ask(prompt);
    }
    if (answer == "quit") {
        throw Quitting();
    }
    return answer;
}

std::string ask_until(Console& console, std::string_view question, const std::string& usual,
                      const std::function<bool(std::string_view)>& accept) {
    while (true) {
        std::string answer =
            ask_unless_quitting(console, fmt::format("{} [{}]? ", question, usual));
        if (answer.empty()) {
            answer = usual;
        }
        if (accept(answer)) {
            return answer;
        }
        console.say("That is not one of the choices.");
    }
}

std::size_t choose(Console& console, std::string_view title, const std::vector<std::string>& items,
                   std::size_t usual) {
    console.say(title);
    for (std::size_t index = 0; index < items.size(); ++index) {
        console.say(fmt::format("  {}. {}", index + 1, items[index]));
    }
    const auto is_in_list = [&items](std::string_view answer) {
        const auto number = parse_number<std::size_t>(answer);
        return number && *number >= 1 && *number <= items.size();
    };
    const std::string question = fmt::format("Your choice, 1 to {}", items.size());
    const std::string answer = ask_until(console, question, std::to_string(usual + 1), is_in_list);
    return parse_number<std::size_t>(answer).value() - 1;
}

std::optional<std::size_t> choose_or_go_back(Console& console, std::string_view title,
                                             std::vector<std::string> items) {
    items.insert(items.begin(), "Back");
    const std::size_t choice = choose(console, title, items);
    if (choice == 0) {
        return std::nullopt;
    }
    return choice - 1;
}

bool agrees(Console& console, std::string_view question) {
    const auto is_yes_or_no = [](std::string_view answer) {
        return means_yes(answer) || answer == "no" || answer == "n";
    };
    const std::string answer =
        ask_until(console, fmt::format("{}, yes or no", question), "yes", is_yes_or_no);
    return means_yes(answer);
}

bool means_yes(std::string_view answer) {
    return answer == "yes" || answer == "y";
}

} // namespace lair::line
