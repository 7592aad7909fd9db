#include "lair/line/console.hpp"

#include "lair/core/strings.hpp"
#include "lair/core/system.hpp"
#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <optional>
#include <stdexcept>

namespace lair::line {
namespace {

[[noreturn]] void fail_to_write() {
    throw std::runtime_error("cannot write the output: " + last_error());
}

bool is_blank(char character) {
    return trim({&character, 1}).empty();
}

/// Reads one line, and returns it without the blanks around it, or nothing at the end of the input.
/// Of a very long line it keeps only the start, so that no input can fill the memory. It then adds
/// "...", so that the cut line is not taken for a command.
std::optional<std::string> read_answer(std::FILE* input) {
    constexpr std::size_t longest_answer = 80;
    int next = std::getc(input);
    if (next == EOF) {
        return std::nullopt;
    }
    std::string kept;
    bool was_cut = false;
    for (; next != EOF && next != '\n'; next = std::getc(input)) {
        const auto character = static_cast<char>(next);
        if (kept.empty() && is_blank(character)) {
            continue;
        }
        if (kept.size() < longest_answer) {
            kept += character;
        } else if (!is_blank(character)) {
            was_cut = true;
        }
    }
    std::string answer(trim(kept));
    if (was_cut) {
        answer += "...";
    }
    return answer;
}

} // namespace

void Console::print(std::string_view text) {
    // A report can be of any length and has no prompt, so there is a limit to what is kept.
    constexpr std::size_t longest_repeat = 100'000;
    if (since_prompt_.size() < longest_repeat) {
        since_prompt_ += text;
    }
    write(text);
}

void Console::repeat() {
    print(before_prompt_);
}

void Console::write(std::string_view text) {
    if (text.empty()) {
        return;
    }
    const std::size_t written = std::fwrite(text.data(), 1, text.size(), output_);
    if (written != text.size()) {
        fail_to_write();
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
        fail_to_write();
    }
}

std::string Console::ask(std::string_view prompt) {
    before_prompt_ = since_prompt_;
    since_prompt_.clear();
    write(prompt);
    flush();
    const std::optional<std::string> answer = read_answer(input_);
    if (!answer) {
        say(""); // The prompt's line has not been ended yet.
        throw InputEnded();
    }
    if (echoes_answers_) {
        write(printable(*answer) + '\n');
    }
    return lower(*answer);
}

} // namespace lair::line
