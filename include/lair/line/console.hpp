// Questions and answers over two streams.
#pragma once

#include <cstdio>
#include <exception>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace lair::line {

class InputEnded : public std::exception {};

/// The classic dialogue wraps its prose at this.
inline constexpr int classic_width = 79;

/// A failed read or write throws std::runtime_error.
class Console {
public:
    /// A script's answers are printed too, as a terminal would have shown them.
    Console(std::FILE* input, std::FILE* output, bool scripted)
        : input_(input), output_(output), scripted_(scripted) {}

    bool scripted() const { return scripted_; }

    void print(std::string_view text);
    void say(std::string_view line);
    /// A line for each paragraph, and none for no text. Speech leaves the wrapping to the terminal.
    void tell(std::string_view paragraphs, int width = std::numeric_limits<int>::max());
    void flush();

    /// The answer, trimmed and in lower case. Throws InputEnded if there is none.
    std::string ask(std::string_view prompt);

private:
    std::FILE* input_;
    std::FILE* output_;
    bool scripted_;
};

/// Unwinds from any question when the answer is `quit`.
class Quitting : public std::exception {};

/// Asks until `accept` takes the answer. An empty answer stands for `usual`.
void ask_until(Console& console, std::string_view question, const std::string& usual,
               const std::function<bool(std::string_view)>& accept);

/// Shows a numbered list, and returns the index of the choice.
std::size_t choose(Console& console, std::string_view title, const std::vector<std::string>& items,
                   std::size_t usual);

bool ask_yes_or_no(Console& console, std::string_view question, bool usual);

} // namespace lair::line
