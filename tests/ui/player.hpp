// Works the full-screen interface with no terminal.
#pragma once

#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"
#include "lair/ui/interface.hpp"
#include "support/caves.hpp"

namespace lair::test {

struct Player {
    Settings settings;
    ui::Interface interface { settings, true };
    std::optional<Run> run;
    std::optional<Request> request; ///< from the last key

    void start(Plan plan) { interface.show_run(run.emplace(std::move(plan))); }
    void start(const Cave& cave) { start(plan_for_world(cave)); }

    /// U, D, L and R are the arrows, E is Enter, X is Esc, and the rest stand for themselves.
    void press(std::string_view keys) {
        for (const char key : keys) {
            const auto arrow = std::string_view("UDLR").find(key);
            const ui::Key special = key == 'E' ? ui::Special::Enter : ui::Special::Escape;
            const ui::Key other = key == 'E' || key == 'X' ? special : key;
            request =
                interface.press(arrow < all_directions.size() ? all_directions.at(arrow) : other);
        }
    }

    /// On the first place where the screen shows `text`.
    void click(std::string_view text, bool right = false) {
        const std::string rows = screen();
        const std::string before = rows.substr(0, rows.find(text));
        const ui::Point at{text::width_of(before.substr(before.rfind('\n') + 1)),
                           occurrences(before, "\n")};
        request = interface.press(ui::Click{at, right});
    }

    std::string screen() { return interface.draw().text(); }
    bool sees(std::string_view text) { return has(screen(), text); }
    int steps() const { return run.value().game().steps(); }

    template <typename Kind>
    bool asked_for() const {
        return request && std::holds_alternative<Kind>(*request);
    }
};

} // namespace lair::test
