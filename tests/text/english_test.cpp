// Percentages, lists and wrapping.
#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("only a certainty shows as 0 or 100") {
    CHECK(text::percent(0) == "0%");
    CHECK(text::percent(1e-30) == "1%");
    CHECK(text::percent(0.99999) == "99%");
    CHECK(text::percent(0.99999, 1) == "99.9%");
    CHECK(text::percent(1) == "100%");
    CHECK(text::a_risk_of(0.4) == "a 40% risk");
    CHECK(text::a_risk_of(0.88) == "an 88% risk");
}

TEST_CASE("text wraps at spaces, and breaks a word only if it must") {
    using Lines = std::vector<std::string_view>;
    CHECK(text::wrap("one two three", 7) == Lines{"one two", "three"});
    CHECK(text::wrap("░░░░░\n\na", 3) == Lines{"░░░", "░░", "", "a"});
}

TEST_CASE("a list has commas, and a conjunction before its last item") {
    using Items = std::vector<std::string>;
    CHECK(text::listed(Items{}, "and").empty());
    CHECK(text::listed(Items{"A1"}, "and") == "A1");
    CHECK(text::listed(Items{"A1", "B2"}, "or") == "A1 or B2");
    CHECK(text::listed(Items{"A1", "B2", "C3"}, "and") == "A1, B2 and C3");
}

} // namespace lair::test
