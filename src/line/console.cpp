#include "lair/line/console.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"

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

void Console::tell(std::string_view paragraphs) {
    constexpr int width = 79;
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

} // namespace lair::line
