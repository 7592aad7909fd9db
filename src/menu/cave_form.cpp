// Each option of a cave has four functions here, which the table at the end gathers into a Field.
#include "lair/menu/cave_form.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/rule_text.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <limits>

namespace lair::menu {
namespace {

using Dials = std::vector<Dial>;

/// Words the range of an option, to follow "must be".
std::string whole_number(auto least, auto most) {
    return fmt::format("a whole number from {} to {}", least, most);
}

/// Returns the number in `text`, unless it is no number or lies outside the bounds.
std::optional<int> number_in(std::string_view text, int least, int most) {
    const auto number = parse_number<int>(text);
    if (!number || *number < least || *number > most) {
        return std::nullopt;
    }
    return number;
}

/// Lowers the grade of difficulty to the highest that is offered for the cave. Every dial that can
/// make a cave easier calls this, so that a menu never shows a grade that the other values rule
/// out.
void limit_grade(Order& order) {
    if (order.least_grade) {
        order.least_grade = std::min(*order.least_grade, highest_offered_grade(order.rules));
    }
}

// The size.

Size largest_for(const Order& order) {
    return order.rules.twists.empty() ? largest_cave : largest_twisted_cave;
}

/// Gives the cave a new size, with the usual number of hazards for that size. Returns false, and
/// changes nothing, if the size is not allowed.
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

std::string allowed_sizes(const Order& order) {
    return fmt::format("WxH, from {} to {}", name(smallest_cave), name(largest_for(order)));
}

std::string get_size(const Order& order) {
    return name(order.rules.size());
}

bool set_size(Order& order, std::string_view text) {
    const auto size = parse_cave_size(text);
    if (!size) {
        return false;
    }
    return resize(order, *size);
}

/// The dial for one `side` of the cave, which is its width or its height.
Dial side_dial(Order& order, std::string label, int Size::*side) {
    const int least = smallest_cave.*side;
    const int most = largest_for(order).*side;
    const std::string note = order.rules.twists.empty()
                                 ? fmt::format("From {} to {}.", least, most)
                                 : fmt::format("From {} to {} while a twist is on.", least, most);
    const auto turn = [&order, side](int by) {
        Size size = order.rules.size();
        size.*side += by;
        resize(order, size); // at either end of the dial, this leaves the size as it is
        limit_grade(order);
    };
    return {.label = std::move(label),
            .shown = std::to_string(order.rules.size().*side),
            .note = note,
            .turn = turn};
}

Dials size_dials(Order& order) {
    return {side_dial(order, "Width", &Size::width), side_dial(order, "Height", &Size::height)};
}

// The twists.

bool has_room_for_twists(const Order& order) {
    return order.rules.size().fits_in(largest_twisted_cave);
}

std::string allowed_twists(const Order& order) {
    if (!has_room_for_twists(order)) {
        return fmt::format("none in a cave past {}", name(largest_twisted_cave));
    }
    const std::vector<std::string> names(spellings<Twist>.begin(), spellings<Twist>.end());
    return fmt::format("some of {}, with commas between", text::listed(names, "and"));
}

std::string get_twists(const Order& order) {
    if (order.rules.twists.empty()) {
        return "none";
    }
    return spelling(order.rules.twists, ',');
}

bool set_twists(Order& order, std::string_view text) {
    const std::string names = lower(text);
    if (names == "none") {
        order.rules.twists = {};
        return true;
    }
    Twists twists;
    for (const std::string_view word : split_words(names, ", ")) {
        const auto twist = from_spelling<Twist>(word);
        if (!twist || !has_room_for_twists(order)) {
            return false;
        }
        twists.insert(*twist);
    }
    order.rules.twists = twists;
    return true;
}

/// Cuts the cave down to the largest size that its twists allow.
void limit_size(Order& order) {
    const Size size = order.rules.size();
    const Size largest = largest_for(order);
    resize(order, {std::min(size.width, largest.width), std::min(size.height, largest.height)});
}

Dial twist_dial(Order& order, Twist twist) {
    const bool is_on = order.rules.twists.contains(twist);
    const auto toggle = [&order, twist, is_on](int /*by*/) {
        if (is_on) {
            order.rules.twists.erase(twist);
        } else {
            order.rules.twists.insert(twist);
        }
        limit_size(order);
        limit_grade(order);
    };
    return {.label = text::capitalised(spelling(twist)),
            .shown = is_on ? "on" : "off",
            .note = text::rule_of(twist, order.rules.game),
            .turn = toggle};
}

Dials twist_dials(Order& order) {
    Dials dials;
    for (const Twist twist : all_twists) {
        dials.push_back(twist_dial(order, twist));
    }
    return dials;
}

// The number of monsters or pits.

std::string allowed_hazards(const Order& order) {
    return whole_number(1, most_hazards(order.rules.size()));
}

std::string get_hazards(const Order& order) {
    return std::to_string(order.rules.hazards);
}

bool set_hazards(Order& order, std::string_view text) {
    const auto hazards = number_in(text, 1, most_hazards(order.rules.size()));
    if (!hazards) {
        return false;
    }
    order.rules.hazards = *hazards;
    return true;
}

Dials hazard_dials(Order& order) {
    const int most = most_hazards(order.rules.size());
    const auto turn = [&order, most](int by) {
        order.rules.hazards = std::clamp(order.rules.hazards + by, 1, most);
        limit_grade(order);
    };
    const std::string hazards = text::plural(text::words_of(order.rules.game).hazard);
    return {{.label = text::capitalised(hazards),
             .shown = get_hazards(order),
             .note = fmt::format("From 1 to {}.", most),
             .turn = turn}};
}

// The grade, which is how hard a fair cave is: how many times the player must reason from the
// warnings to find a safe room. A fair cave is one that can be won without a guess.

std::string allowed_grades(const Order& /*order*/) {
    return whole_number(0, highest_grade);
}

std::string get_grade(const Order& order) {
    return order.least_grade ? std::to_string(*order.least_grade) : "any";
}

bool set_grade(Order& order, std::string_view text) {
    if (text == "any") {
        order.least_grade.reset();
        return true;
    }
    const auto grade = number_in(text, 0, highest_grade);
    if (!grade) {
        return false;
    }
    order.least_grade = grade;
    return true;
}

std::string describe_fairness(std::optional<int> grade) {
    if (!grade) {
        return "any cave";
    }
    if (*grade == 0) {
        return "fair";
    }
    return fmt::format("fair, grade {}", *grade);
}

std::string explain_fairness(std::optional<int> grade) {
    if (!grade) {
        return "You may have to guess. In a fair cave, you never do.";
    }
    if (*grade == 0) {
        return "You never have to guess. A grade makes the cave harder.";
    }
    return fmt::format("It needs no guess, but takes thought at least {}.",
                       text::counted(*grade, "time"));
}

/// The dial runs from "any cave" through "fair", which is grade 0, to the higher grades.
Dials grade_dials(Order& order) {
    constexpr int any_cave = -1;
    const int position = order.least_grade.value_or(any_cave);
    const auto turn = [&order, position](int by) {
        if (position + by <= any_cave) {
            order.least_grade.reset();
        } else {
            order.least_grade = position + by;
        }
        limit_grade(order);
    };
    return {{.label = "Fairness",
             .shown = describe_fairness(order.least_grade),
             .note = explain_fairness(order.least_grade),
             .turn = turn}};
}

// The arrow.

std::string allowed_arrows(const Order& /*order*/) {
    return "line or adjacent";
}

std::string get_arrow(const Order& order) {
    return std::string(spelling(order.rules.arrow));
}

bool set_arrow(Order& order, std::string_view text) {
    const auto arrow = from_spelling<Arrow>(lower(text));
    if (!arrow) {
        return false;
    }
    order.rules.arrow = *arrow;
    return true;
}

Dials arrow_dials(Order& order) {
    if (!order.rules.traits().has_arrow) {
        return {};
    }
    const bool flies_far = order.rules.arrow == Arrow::Line;
    const auto toggle = [&order, flies_far](int /*by*/) {
        order.rules.arrow = flies_far ? Arrow::Adjacent : Arrow::Line;
    };
    return {{.label = "Arrow",
             .shown = flies_far ? "flies to the wall" : "next room only",
             .note = "How far your one arrow flies.",
             .turn = toggle}};
}

// The seed.

std::string allowed_seeds(const Order& /*order*/) {
    return whole_number(0, std::numeric_limits<Seed>::max());
}

std::string get_seed(const Order& order) {
    const auto seed = order.seed();
    return seed ? std::to_string(*seed) : "random";
}

bool set_seed(Order& order, std::string_view text) {
    if (text == "random") {
        order.seed_source = AnySeed{};
        return true;
    }
    const auto seed = parse_number<Seed>(text);
    if (!seed) {
        return false;
    }
    order.seed_source = *seed;
    return true;
}

/// A seed is always typed.
Dials no_dials(Order& /*order*/) {
    return {};
}

} // namespace

std::span<const Field> cave_fields() {
    static const std::array fields{
        Field{.name = "size",
              .value = "WxH",
              .help = fmt::format("the width and height of the cave, from {} to {}",
                                  name(smallest_cave), name(largest_cave)),
              .allowed = allowed_sizes,
              .get = get_size,
              .set = set_size,
              .dials = size_dials},
        Field{.name = "twists",
              .value = "LIST",
              .help =
                  fmt::format("change the clues, with any of {}; the cave may then be at most {}",
                              fmt::join(spellings<Twist>, ","), name(largest_twisted_cave)),
              .allowed = allowed_twists,
              .get = get_twists,
              .set = set_twists,
              .dials = twist_dials},
        Field{.name = "hazards",
              .value = "N",
              .help = "how many monsters or pits there are, from 1 to a quarter of the rooms",
              .allowed = allowed_hazards,
              .get = get_hazards,
              .set = set_hazards,
              .dials = hazard_dials},
        Field{
            .name = "grade",
            .value = "N",
            .help =
                "a fair cave in which the easy steps run out, and you must think, at least N times",
            .allowed = allowed_grades,
            .get = get_grade,
            .set = set_grade,
            .dials = grade_dials},
        Field{.name = "arrow",
              .value = "line|adjacent",
              .help = "how far the arrow flies (wumpus only)",
              .allowed = allowed_arrows,
              .get = get_arrow,
              .set = set_arrow,
              .dials = arrow_dials},
        Field{.name = "seed",
              .value = "N",
              .help = fmt::format("a number that always gives the same cave, from 0 to {}",
                                  std::numeric_limits<Seed>::max()),
              .allowed = allowed_seeds,
              .get = get_seed,
              .set = set_seed,
              .dials = no_dials},
    };
    return fields;
}

const Field& cave_field(std::string_view name) {
    return *std::ranges::find(cave_fields(), name, &Field::name);
}

} // namespace lair::menu
