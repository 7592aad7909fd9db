// What the texts of records, scores and settings share. Each starts with "lair KIND VERSION", and
// goes on in lines of words with spaces between them.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"

#include <string>
#include <string_view>

namespace lair::store {

/// Lair writes this version, and reads every version up to it. Each version only added lines and
/// words to the one before, so the same code reads them all.
inline constexpr int newest_version = 4;

/// Returns the line "lair KIND VERSION", with the newest version.
std::string first_line(std::string_view kind);

std::string_view yes_or_no(bool answer);

/// Reads a stored text word by word. Anything unexpected throws a ParseError with the number of its
/// line. Calls can be chained to mirror the text: `reader.after("seed").number(0, 9)`.
class LineReader {
public:
    /// Reads the first line, and checks its kind and version. The text must outlive the reader.
    LineReader(std::string_view text, std::string_view kind);

    /// Moves to the next line that is neither blank nor a comment, and returns false if there is
    /// none. Every word of the current line must have been taken.
    bool next_line();
    std::size_t line_number() const { return line_number_; }
    bool at_line_end() const { return rest_of_line_.empty(); }

    /// Returns the next word without taking it. At the end of a line, the word is empty.
    std::string_view peek() const;
    /// Takes the next word, which must be there.
    std::string_view word();
    /// Takes the next word only if it is `expected`, and tells whether it was.
    bool take(std::string_view expected);
    /// Takes the next word, which must be `expected`.
    LineReader& after(std::string_view expected);
    /// Moves to the next line and takes its first word, which must be `key`.
    LineReader& next_line_after(std::string_view key);
    /// Takes all that is left of the line.
    std::string_view rest();

    /// Takes the next word, and returns what `parser` makes of it. The parser returns an optional,
    /// which must not be empty.
    template <typename Parser>
    auto value(Parser parser) {
        const std::string_view text = word();
        const auto parsed = parser(text);
        if (!parsed) {
            fail("cannot read " + quote(text));
        }
        return *parsed;
    }

    /// Takes the next word, which must be the spelling of one of the enum's values.
    template <typename Enum>
    Enum choice() {
        return value(from_spelling<Enum>);
    }

    /// Takes the next word, which must be a number from `least` to `most`.
    int number(int least, int most);
    /// Takes the next word, which must be "yes" or "no", and tells whether it was "yes".
    bool yes();

    /// Throws a ParseError about the current line.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    std::string_view rest_of_line_;
    std::string_view later_lines_;
    std::size_t line_number_ = 0;
};

} // namespace lair::store
