#include "lair/line/console.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"
#include "lair/text/english.hpp"

#include <fmt/format.h>
#include <stdexcept>

namespace lair::line {
namespace {

[[noreturn]] void fail(const std::string& what) {
    throw std::runtime_error(what + ": " + last_error());
}

} // namespace

void Console::print(std::string_view text) {
    if (!text.empty() && std::fwrite(text.data(), 1, text.size(), output_) != text.size()) {
        fail("cannot write the output");
    }
}

void Console::say(std::string_view line) {
    print(line);
    print("\n");
}

void Console::tell(std::string_view paragraphs, int width) {
    for (const std::string_view line : text::wrap(paragraphs, width)) {
        say(line);
    }
}

void Console::flush() {
    if (std::fflush(output_) != 0) {
        fail("cannot write the output");
    }
}

std::string Console::ask(std::string_view prompt) {
    // Only the start of a long line is kept. No answer that Lair knows comes near this.
    constexpr std::size_t longest = 80;
    print(prompt);
    flush();
    int next = std::getc(input_);
    if (next == EOF) {
        say("");
        throw InputEnded();
    }
    std::string line;
    bool cut = false;
    for (; next != EOF && next != '\n'; next = std::getc(input_)) {
        const auto character = static_cast<char>(next);
        const bool blank = trim({&character, 1}).empty();
        if (line.size() == longest) {
            cut |= !blank;
        } else if (!blank || !line.empty()) {
            line += character;
        }
    }
    const std::string answer = std::string(trim(line)) + (cut ? "..." : "");
    if (scripted_) {
        say(printable(answer));
    }
    return lower(answer);
}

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
