// Writes lines of text to one stream, and reads the player's answers from another.
#pragma once

#include <cstdio>
#include <exception>
#include <limits>
#include <string>
#include <string_view>

namespace lair::line {

/// Thrown by a question when the input has no more lines.
class InputEnded : public std::exception {};

/// Thrown when the player answers `quit`, so that Lair ends however many menus deep the question
/// was.
class Quitting : public std::exception {};

/// The column at which prose is wrapped, unless it is meant for a screen reader.
inline constexpr int classic_width = 79;

/// A width at which nothing is wrapped. A screen reader pauses at the end of every line.
inline constexpr int unlimited_width = std::numeric_limits<int>::max();

/// Every method throws std::runtime_error if the output cannot be written.
class Console {
public:
    /// A terminal shows what is typed, but a pipe does not. With `echoes_answers`, the console
    /// prints each answer itself, so that the output reads like a game at a terminal.
    Console(std::FILE* input, std::FILE* output, bool echoes_answers)
        : input_(input), output_(output), echoes_answers_(echoes_answers) {}

    /// Writes the text as it is.
    void print(std::string_view text);
    /// Writes the text and ends the line.
    void say(std::string_view line);
    /// Writes each paragraph, wrapped at `width`, and ends its line. Empty text writes nothing.
    void tell(std::string_view paragraphs, int width = unlimited_width);
    void flush();

    /// Writes the prompt, and returns the next line of input, trimmed and in lower case. Throws
    /// InputEnded if there is none.
    std::string ask(std::string_view prompt);

    /// Writes again what was written before the latest prompt, back to the prompt before that.
    void repeat();

private:
    /// Writes the text without keeping it for repeat().
    void write(std::string_view text);

    std::FILE* input_;
    std::FILE* output_;
    bool echoes_answers_;
    std::string since_prompt_;  ///< what has been written since the latest prompt
    std::string before_prompt_; ///< what repeat() writes
};

} // namespace lair::line
