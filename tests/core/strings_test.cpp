#include "lair/core/strings.hpp"

#include <doctest/doctest.h>

#include <cstdint>

namespace lair::test {

TEST_CASE("a number is digits and nothing else") {
    CHECK(parse_number<std::uint64_t>("18446744073709551615") == UINT64_MAX);
    for (const char* bad : {"", "-1", "+1", " 1", "1 ", "1x", "0x10", "18446744073709551616"}) {
        CHECK_FALSE(parse_number<std::uint64_t>(bad));
    }
    CHECK_FALSE(parse_number<int>("-1"));
}

TEST_CASE("lines end in LF, CRLF or CR") {
    CHECK(split_lines("a\nb\r\nc\r\rd") == std::vector<std::string_view>{"a", "b", "c", "", "d"});
    CHECK(split_lines("").empty());
}

TEST_CASE("UTF-8 is taken a character at a time, and a broken one a byte at a time") {
    std::string_view text = "aé░\U0001F600\xE2\x96z";
    for (const char32_t character : {U'a', U'é', U'░', U'\U0001F600'}) {
        CHECK(take_character(text) == character);
    }
    CHECK_FALSE(take_character(text));
    CHECK_FALSE(take_character(text));
    CHECK(text == "z");
}

TEST_CASE("printable text cannot command a terminal") {
    CHECK(printable("a\x1b[2J\n") == "a\\x1b[2J\\x0a");
    CHECK(printable("\xC2\x9B") == "\\xc2\\x9b");
    CHECK(printable("\xC0\x9B\xFF") == "\\xc0\\x9b\\xff");
    CHECK(printable("\xE2\x80\x8F") == "\\xe2\\x80\\x8f");          // the right-to-left mark
    CHECK(printable("\xF4\x90\x80\x80") == "\\xf4\\x90\\x80\\x80"); // past the end of Unicode
    CHECK(printable("\xED\xA0\x80") == "\\xed\\xa0\\x80");          // a surrogate
    CHECK(printable("caverne é") == "caverne é");
    CHECK(quote(std::string(1000, 'x')).size() < 50);
}

} // namespace lair::test
