// The form that shapes a custom cave.
#include "lair/menu/cave_form.hpp"
#include "support/caves.hpp"

#include <doctest/doctest.h>

namespace lair::test {

TEST_CASE("the form reads what it shows, and its dials keep to caves that can be made") {
    Order order = Order::standard(GameId::Wumpus, Mode::Custom);
    for (const auto& [field, value] : {std::pair("size", "10x7"),
                                       {"twists", "echo,survey"},
                                       {"hazards", "17"},
                                       {"grade", "9"},
                                       {"arrow", "adjacent"},
                                       {"seed", "12"}}) {
        REQUIRE(menu::cave_field(field).set(order, value));
        CHECK(menu::cave_field(field).get(order) == value);
    }
    const Order before = order;
    for (const auto& [field, value] : {std::pair("size", "11x7"),
                                       {"twists", "echo,mirrors"},
                                       {"hazards", "18"},
                                       {"grade", "100"},
                                       {"seed", "-1"}}) {
        CHECK_FALSE(menu::cave_field(field).set(order, value));
    }
    CHECK(order == before);

    order = {Mode::Custom, Rules::sized(GameId::Monsters, largest_cave), 2};
    menu::cave_field("twists").dials(order).at(0).turn(1);
    CHECK(order.rules.size() == largest_twisted_cave);
    while (order.rules.hazards > 1) {
        menu::cave_field("hazards").dials(order).at(0).turn(-1);
    }
    CHECK(order.least_grade == 0);
}

} // namespace lair::test
