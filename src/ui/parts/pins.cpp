#include "ui/parts/pins.hpp"

#include "ui/parts/needs.hpp"

#include <algorithm>
#include <iterator>

namespace lair::ui {

Pins::Outcome Pins::toggle(const text::Citation& cited, const Marks& marks,
                           const Knowledge& known) {
    if (is_solved(cited, marks, known)) {
        return Outcome::AlreadySolved;
    }
    drop_solved(marks, known);
    if (pin_on(cited, pins_)) {
        std::erase_if(pins_, [&](const Pin& pin) { return is_same_clue(pin.cited, cited); });
        return Outcome::Unpinned;
    }
    if (std::ssize(pins_) == most) {
        return Outcome::NoPinLeft;
    }
    pins_.push_back({.shape = first_free_shape(pins_), .cited = cited});
    return Outcome::Pinned;
}

std::vector<Pin> Pins::unsolved(const Marks& marks, const Knowledge& known) const {
    std::vector<Pin> pins = pins_;
    std::erase_if(pins, [&](const Pin& pin) { return is_solved(pin.cited, marks, known); });
    return pins;
}

int first_free_shape(const std::vector<Pin>& pins) {
    int shape = 0;
    while (std::ranges::find(pins, shape, &Pin::shape) != pins.end()) {
        ++shape;
    }
    return shape;
}

std::optional<Pin> pin_on(const text::Citation& cited, const std::vector<Pin>& pins) {
    for (const Pin& pin : pins) {
        if (is_same_clue(pin.cited, cited)) {
            return pin;
        }
    }
    return std::nullopt;
}

} // namespace lair::ui
