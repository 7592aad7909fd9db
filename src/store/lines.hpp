// What records, scores and settings share: a first line with a version, then lines of words.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/core/rules.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/files.hpp"

#include <string>
#include <string_view>
#include <utility>

namespace lair::store {

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8. Other bytes stay as they are.
/// Throws ParseError.
std::string decode_text(std::string_view bytes);

/// Lair writes this version of the formats, and reads every version up to it.
inline constexpr int newest_version = 3;

/// Returns "lair KIND VERSION", with the newest version.
std::string first_line(std::string_view kind);

std::string_view yes_or_no(bool answer);

/// Reads word by word, and throws ParseError with the line's number for anything unexpected.
class LineReader {
public:
    /// Checks and passes the first line. The text must outlive the reader.
    LineReader(std::string_view text, std::string_view kind);

    /// Moves to the next line that is neither blank nor a comment, once this one is used up.
    bool next_line();
    std::size_t line_number() const { return number_; }
    bool at_line_end() const { return rest_.empty(); }

    /// Takes the next word, which must be there.
    std::string_view word();
    /// Takes the next word only if it is this one.
    bool take(std::string_view expected);
    /// Takes the next word, which must be this one.
    LineReader& after(std::string_view expected);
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
    Enum choice() {
        return value(from_spelling<Enum>);
    }

    int number(int least, int most);
    bool yes();

    [[noreturn]] void fail(const std::string& cause) const {
        throw ParseError(number_, "{}", cause);
    }

private:
    std::string_view later_lines_;
    std::size_t number_ = 0;
    std::string_view rest_; ///< of this line
};

} // namespace lair::store
