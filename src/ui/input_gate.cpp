#include "lair/ui/input_gate.hpp"

#include <cstdlib>

namespace lair::ui {
namespace {

/// The mouse may slip a little between the two halves of a double click.
bool are_at_one_place(const Click& first, const Click& second) {
    constexpr int most_columns = 2;
    constexpr int most_rows = 1;
    return std::abs(first.pressed.x - second.pressed.x) <= most_columns &&
           std::abs(first.pressed.y - second.pressed.y) <= most_rows;
}

} // namespace

void InputGate::wait(Duration time) {
    in_view_ += time;
    since_last_input_ += time;
}

void InputGate::note_new_screen() {
    in_view_ = Duration{0};
    may_echo_ = true;
}

MeantFor InputGate::receive(const Key& key) {
    const MeantFor meant_for = judge(key);
    last_input_ = key;
    since_last_input_ = Duration{0};
    may_echo_ = meant_for != MeantFor::ThisScreen;
    return meant_for;
}

MeantFor InputGate::judge(const Key& key) const {
    if (in_view_ < glance) {
        return MeantFor::AnotherScreen;
    }
    if (!may_echo_ || !repeats_last_input(key)) {
        return MeantFor::ThisScreen;
    }
    const Hold hold = hold_of(key);
    if (in_view_ <= double_time || hold == Hold::Yes) {
        return MeantFor::AnotherScreen;
    }
    if (hold == Hold::Perhaps && since_last_input_ <= first_repeat_time) {
        return MeantFor::Unsure;
    }
    return MeantFor::ThisScreen;
}

Hold InputGate::hold_of(const Key& key) const {
    const bool can_be_held = !std::holds_alternative<Click>(key);
    if (!can_be_held || !repeats_last_input(key)) {
        return Hold::No;
    }
    return key_is_released() ? Hold::Perhaps : Hold::Yes;
}

bool InputGate::repeats_last_input(const Key& key) const {
    if (!last_input_) {
        return false;
    }
    const auto* click = std::get_if<Click>(&key);
    const auto* last_click = std::get_if<Click>(&*last_input_);
    if (click != nullptr && last_click != nullptr) {
        return are_at_one_place(*last_click, *click);
    }
    return key == *last_input_;
}

} // namespace lair::ui
