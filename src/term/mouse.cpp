#include "lair/term/mouse.hpp"

#include "lair/core/strings.hpp"

namespace lair::term {
namespace {

// A report's code is a sum. Its two lowest bits are the button, and the next three are the keys
// that were held. Any higher bit means a movement, the wheel or a further button.
constexpr unsigned button_bits = 3;
constexpr unsigned with_shift = 4;
constexpr unsigned with_alt = 8;
constexpr unsigned with_ctrl = 16;
constexpr unsigned highest_button_code = button_bits + with_shift + with_alt + with_ctrl;

struct MouseReport {
    unsigned code = 0;
    picture::Point at;
    bool released = false;
};

/// Returns nothing for the code by which the old form of report says that some button came up.
std::optional<ui::Button> button_in(unsigned code) {
    constexpr unsigned left = 0;
    constexpr unsigned middle = 1;
    constexpr unsigned right = 2;
    switch (code & button_bits) {
    case left: return ui::Button::Left;
    case middle: return ui::Button::Middle;
    case right: return ui::Button::Right;
    default: return std::nullopt;
    }
}

/// A terminal counts columns and rows from 1, and a canvas counts them from 0.
picture::Point cell_reported_as(int column, int row) {
    return {column - 1, row - 1};
}

/// Reads the old form of report: "[M", and a byte each for the code, the column and the row.
std::optional<MouseReport> read_old_report(std::string_view report) {
    constexpr int added_to_each_byte = 32;
    const std::string_view bytes = report.substr(Mouse::old_report_start.size());
    const int code = static_cast<unsigned char>(bytes[0]) - added_to_each_byte;
    const int column = static_cast<unsigned char>(bytes[1]) - added_to_each_byte;
    const int row = static_cast<unsigned char>(bytes[2]) - added_to_each_byte;
    if (code < 0 || column < 1 || row < 1) {
        return std::nullopt;
    }
    return MouseReport{.code = static_cast<unsigned>(code),
                       .at = cell_reported_as(column, row),
                       .released = !button_in(static_cast<unsigned>(code))};
}

/// Reads either form of report, and returns nothing if it is garbled. The newer form is
/// "[<0;12;5M": the code, the column and the row, and then "M" for a press or "m" for a release.
std::optional<MouseReport> read_report(std::string_view report) {
    if (report.starts_with(Mouse::old_report_start)) {
        return read_old_report(report);
    }
    std::string_view numbers = report.substr(Mouse::report_start.size());
    numbers.remove_suffix(1);
    const auto [code_digits, place] = split_once(numbers, ';');
    const auto [column_digits, row_digits] = split_once(place, ';');
    const std::optional<unsigned> code = parse_number<unsigned>(code_digits);
    const int column = parse_number<int>(column_digits).value_or(0);
    const int row = parse_number<int>(row_digits).value_or(0);
    if (!code || column < 1 || row < 1 || lower(report.back()) != 'm') {
        return std::nullopt;
    }
    return MouseReport{
        .code = *code, .at = cell_reported_as(column, row), .released = report.ends_with('m')};
}

} // namespace

std::optional<ui::Click> Mouse::take(std::string_view report) {
    const std::optional<MouseReport> read = read_report(report);
    if (!read) {
        // There is no telling which buttons are down after a garbled report.
        down_.clear();
        coming_click_.reset();
        return std::nullopt;
    }
    if (read->code > highest_button_code) {
        return std::nullopt;
    }
    const std::optional<ui::Button> button = button_in(read->code);
    if (read->released) {
        return release(button, read->at);
    }
    if (button && (read->code & (with_shift | with_alt)) == 0) {
        const bool is_ctrl_click = button == ui::Button::Left && (read->code & with_ctrl) != 0;
        press(*button, is_ctrl_click ? ui::Button::Right : *button, read->at);
    }
    return std::nullopt;
}

/// Notes that `button` went down. If it stays the only one, it makes a click of the button `meant`.
void Mouse::press(ui::Button button, ui::Button meant, picture::Point at) {
    if (down_.contains(button)) {
        down_.clear(); // Its release was never reported, as can happen outside the window.
    }
    if (down_.empty()) {
        coming_click_ = ui::Click{.pressed = at, .released = at, .button = meant};
    } else if (coming_click_) {
        coming_click_ = ui::Click{.pressed = at, .released = at, .button = ui::Button::Middle};
    }
    down_.insert(button);
}

/// Notes that `button` came up. A release that names no button is taken for that of them all.
std::optional<ui::Click> Mouse::release(std::optional<ui::Button> button, picture::Point at) {
    if (!button) {
        down_.clear();
    } else if (down_.contains(*button)) {
        down_.erase(*button);
    } else {
        return std::nullopt;
    }
    std::optional<ui::Click> click = coming_click_;
    coming_click_.reset();
    if (click) {
        click->released = at;
    }
    return click;
}

} // namespace lair::term
