#include "lair/menu/cave_form.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fmt/ranges.h>
#include <limits>

namespace lair::menu {
namespace {

using Dials = std::vector<Dial>;

std::string whole_number(auto least, auto most) {
    return fmt::format("a whole number from {} to {}", least, most);
}

std::optional<int> number_in(std::string_view text, int least, int most) {
    const auto number = parse_number<int>(text);
    return number >= least && number <= most ? number : std::nullopt;
}

Size largest_for(const Order& order) {
    return order.rules.twists.empty() ? largest_cave : largest_twisted_cave;
}

/// A menu never shows a grade that the cave's other values rule out.
void limit_grade(Order& order) {
    if (order.least_grade) {
        order.least_grade = std::min(*order.least_grade, highest_offered_grade(order.rules));
    }
}

bool resize(Order& order, Size size) {
    if (!smallest_cave.fits_in(size) || !size.fits_in(largest_for(order))) {
        return false;
    }
    if (size != order.rules.size()) {
        order.rules.map = size;
        order.rules.hazards = Rules::sized(order.rules.game, size).hazards;
    }
    return true;
}

Dials size_dials(Order& order) {
    const auto dial = [&order](const char* label, int Size::*side) {
        return Dial{label, std::to_string(order.rules.size().*side),
                    fmt::format("From {} to {}{}.", smallest_cave.*side, largest_for(order).*side,
                                order.rules.twists.empty() ? "" : " in a twisted cave"),
                    [&order, side](int by) {
                        Size size = order.rules.size();
                        size.*side += by;
                        resize(order, size);
                        limit_grade(order);
                    }};
    };
    return {dial("Width", &Size::width), dial("Height", &Size::height)};
}

bool set_twists(Order& order, std::string_view text) {
    const std::string names = lower(text);
    Twists twists;
    for (const std::string_view word :
         split_words(names == "none" ? "" : std::string_view(names), ", ")) {
        const auto twist = from_spelling<Twist>(word);
        if (!twist || !order.rules.size().fits_in(largest_twisted_cave)) {
            return false;
        }
        twists.insert(*twist);
    }
    order.rules.twists = twists;
    return true;
}

Dials twist_dials(Order& order) {
    Dials dials;
    for (const Twist twist : all_twists) {
        const bool on = order.rules.twists.contains(twist);
        const auto turn = [&order, twist, on](int /*by*/) {
            on ? order.rules.twists.erase(twist) : order.rules.twists.insert(twist);
            const Size size = order.rules.size();
            const Size largest = largest_for(order);
            resize(order,
                   {std::min(size.width, largest.width), std::min(size.height, largest.height)});
            limit_grade(order);
        };
        dials.push_back({text::capitalised(spelling(twist)), on ? "on" : "off",
                         text::rule_of(twist, order.rules.game), turn});
    }
    return dials;
}

Dials hazard_dials(Order& order) {
    const int most = most_hazards(order.rules.size());
    return {{text::capitalised(text::plural(text::words_of(order.rules.game).hazard)),
             std::to_string(order.rules.hazards), fmt::format("From 1 to {}.", most),
             [&order, most](int by) {
                 order.rules.hazards = std::clamp(order.rules.hazards + by, 1, most);
                 limit_grade(order);
             }}};
}

Dials grade_dials(Order& order) {
    constexpr int any_cave = -1;
    const int grade = order.least_grade.value_or(any_cave);
    std::string shown = grade == any_cave ? "any cave" : "fair";
    if (grade > 0) {
        shown += fmt::format(", grade {}", grade);
    }
    return {{"Fairness", shown, "Fair needs no guess. A grade is how often silence fails.",
             [&order, grade](int by) {
                 order.least_grade =
                     grade + by > any_cave ? std::optional(grade + by) : std::nullopt;
                 limit_grade(order);
             }}};
}

Dials arrow_dials(Order& order) {
    if (!order.rules.traits().has_arrow) {
        return {};
    }
    const bool far = order.rules.arrow == Arrow::Line;
    return {
        {"Arrow", far ? "flies to the wall" : "next room only", "How far your one arrow flies.",
         [&order, far](int /*by*/) { order.rules.arrow = far ? Arrow::Adjacent : Arrow::Line; }}};
}

/// Stores `parsed` in `value`, if there is one.
template <typename Value, typename Parsed>
bool store(Value& value, const std::optional<Parsed>& parsed) {
    if (!parsed) {
        return false;
    }
    const Parsed given = *parsed;
    value = given;
    return true;
}

} // namespace

std::span<const Field> cave_fields() {
    static const std::array<Field, 6> fields{{
        {"size", "WxH", "from 3x3 to 20x12",
         [](const Order& order) {
             return fmt::format("WxH, from {} to {}", lair::name(smallest_cave),
                                lair::name(largest_for(order)));
         },
         [](const Order& order) { return lair::name(order.rules.size()); },
         [](Order& order, std::string_view text) {
             return resize(order, parse_cave_size(text).value_or(Size{}));
         },
         size_dials},
        {"twists", "LIST",
         fmt::format("any of {}; up to {}", fmt::join(spellings<Twist>, ","),
                     lair::name(largest_twisted_cave)),
         [](const Order& order) {
             const std::vector<std::string> names(spellings<Twist>.begin(), spellings<Twist>.end());
             return order.rules.size().fits_in(largest_twisted_cave)
                        ? "some of " + text::listed(names, "and") + ", with commas between"
                        : "none in a cave past " + lair::name(largest_twisted_cave);
         },
         [](const Order& order) {
             return order.rules.twists.empty() ? "none" : spelling(order.rules.twists, ',');
         },
         set_twists, twist_dials},
        {"hazards", "N", "monsters or pits, from 1 to a quarter of the rooms",
         [](const Order& order) { return whole_number(1, most_hazards(order.rules.size())); },
         [](const Order& order) { return std::to_string(order.rules.hazards); },
         [](Order& order, std::string_view text) {
             return store(order.rules.hazards,
                          number_in(text, 1, most_hazards(order.rules.size())));
         },
         hazard_dials},
        {"grade", "N", "a fair cave where silence fails at least N times",
         [](const Order&) { return whole_number(0, highest_grade); },
         [](const Order& order) {
             return order.least_grade ? std::to_string(*order.least_grade) : "any";
         },
         [](Order& order, std::string_view text) {
             if (text == "any") {
                 order.least_grade.reset();
             }
             return text == "any" || store(order.least_grade, number_in(text, 0, highest_grade));
         },
         grade_dials},
        {"arrow", "line|adjacent", "how far the arrow flies (wumpus only)",
         [](const Order&) { return std::string("line or adjacent"); },
         [](const Order& order) { return std::string(spelling(order.rules.arrow)); },
         [](Order& order, std::string_view text) {
             return store(order.rules.arrow, from_spelling<Arrow>(lower(text)));
         },
         arrow_dials},
        {"seed", "N", "the cave's number, from 0 to 18446744073709551615",
         [](const Order&) { return whole_number(0, std::numeric_limits<Seed>::max()); },
         [](const Order& order) { return order.seed() ? std::to_string(*order.seed()) : "random"; },
         [](Order& order, std::string_view text) {
             if (text == "random") {
                 order.seed_source = AnySeed{};
             }
             return text == "random" || store(order.seed_source, parse_number<Seed>(text));
         },
         [](Order&) { return Dials{}; }},
    }};
    return fields;
}

const Field& cave_field(std::string_view name) {
    return *std::ranges::find(cave_fields(), name, &Field::name);
}

} // namespace lair::menu
