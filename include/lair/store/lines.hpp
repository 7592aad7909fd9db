// What records, scores and settings share: a first line with a version, then lines of words.
#pragma once

#include "lair/core/spelling.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"

#include <limits>
#include <utility>

namespace lair::store {

struct Format {
    std::string_view kind;
    int version;

    std::string first_line() const;
};

/// Reads word by word, and throws ParseError with the line's number for anything unexpected.
class LineReader {
public:
    /// Checks and passes the first line. The text must outlive the reader.
    LineReader(std::string_view text, Format format);

    /// Moves to the next line that is not blank, once this one is used up.
    bool next_line();
    std::size_t line_number() const { return number_; }

    /// Takes the next word, which must be there.
    std::string_view word();
    /// Takes the next word only if it is this one.
    bool take(std::string_view expected);
    /// Takes what is left of the line.
    std::string_view rest() { return std::exchange(rest_, {}); }

    /// Takes the next word, which `parser` must turn into a value.
    template <typename Parser>
    auto value(Parser parser) {
        const std::string_view text = word();
        const auto parsed = parser(text);
        if (!parsed) {
            fail("cannot read " + quote(text));
        }
        return *parsed;
    }

    template <typename Enum>
    Enum spelled() {
        return value(from_spelling<Enum>);
    }

    int number(int least, int most);

    [[noreturn]] void fail(const std::string& cause) const { throw ParseError(number_, cause); }

private:
    std::string_view later_lines_;
    std::size_t number_ = 0;
    std::string_view rest_; ///< of this line
};

} // namespace lair::store
