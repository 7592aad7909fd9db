// Turns a terminal's reports of mouse buttons going down and coming up into clicks.
#pragma once

#include "lair/ui/key.hpp"

#include <optional>
#include <set>
#include <string_view>

namespace lair::term {

/// Follows the buttons. All that happens from the first press until every button is up again makes
/// one click at most, which comes at the first release:
///
/// - One button makes a click of that button, but the left one with Ctrl makes a right click.
/// - Two buttons that are down together make a middle click.
/// - The wheel, any further buttons, and a press with Shift or Alt make nothing.
class Mouse {
public:
    // A report has one of two forms. These are their first bytes after ESC.
    static constexpr std::string_view report_start = "[<";
    static constexpr std::string_view old_report_start = "[M";

    /// Takes a whole report, without its ESC, and returns the click that it completes.
    std::optional<ui::Click> take(std::string_view report);

private:
    void press(ui::Button button, ui::Button meant, picture::Point at);
    std::optional<ui::Click> release(std::optional<ui::Button> button, picture::Point at);

    std::set<ui::Button> down_;
    std::optional<ui::Click> coming_click_; ///< what the next release will complete
};

} // namespace lair::term
