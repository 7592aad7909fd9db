// Questions and answers over two streams.
#pragma once

#include <cstdio>
#include <exception>
#include <string>
#include <string_view>

namespace lair::line {

class InputEnded : public std::exception {
public:
    const char* what() const noexcept override { return "the input ended"; }
};

/// A failed read or write throws std::runtime_error.
class Console {
public:
    /// With `echo`, answers are printed too, as a terminal would have shown them.
    Console(std::FILE* input, std::FILE* output, bool echo)
        : input_(input), output_(output), echo_(echo) {}

    void print(std::string_view text);
    void say(std::string_view line);
    /// Wraps long lines, for prose.
    void tell(std::string_view paragraphs);
    void flush();

    /// The answer, trimmed and in lower case. Throws InputEnded if there is none.
    std::string ask(std::string_view prompt);

private:
    std::FILE* input_;
    std::FILE* output_;
    bool echo_;
};

} // namespace lair::line
