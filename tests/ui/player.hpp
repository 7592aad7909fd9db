// Works the full-screen interface with no terminal.
#pragma once

#include "lair/ui/interface.hpp"
#include "support/caves.hpp"

namespace lair::test {

struct Player {
    /// Long enough for any motion to end, and for a key to be a fresh press.
    static constexpr ui::Duration a_while{2000};

    /// A player who needs no introduction to an Expedition.
    Settings settings{
        .style = {},
        .lessons_and_tips_done = {"met-doors", "met-floods", "met-gems", "met-rock", "met-tools"}};
    ui::Interface interface {
        settings, {}
    };
    std::optional<Run> run;
    std::optional<Request> request; ///< from the last key

    /// Shows the run, and takes a good look at it.
    void start(Plan plan) {
        interface.show_run(run.emplace(std::move(plan)));
        interface.wait(a_while);
    }
    void start(const Cave& cave) { start(plan_for_world(cave)); }

    /// Words for keys: up, down, left, right, enter, esc, tab, space, backspace, home and end.
    /// Any other word is typed, a character at a time.
    void press(std::string_view keys, ui::Duration pause = a_while);
    void send(const ui::Key& key, ui::Duration pause = a_while);
    /// Moves down a menu until the entry whose label begins with `name` is selected.
    void select(std::string_view name);
    /// Selects that entry, and presses Enter.
    void choose(std::string_view name);
    /// Presses the keys that make this action.
    void act(const Action& action);

    /// Clicks on the first place where the screen shows `text`.
    void click(std::string_view text);
    void click(Room room, ui::Button button = ui::Button::Left);
    picture::Point place_of(std::string_view text);
    picture::Rect area_of(Room room);

    picture::Canvas canvas() { return interface.draw(a_while).canvas; }
    std::string screen() { return canvas().text(); }
    bool sees(std::string_view text) { return has(screen(), text); }
    int steps() const { return run.value().game().steps(); }
    const Knowledge& known() const { return run.value().known(); }

    template <typename Kind>
    bool asked_for() const {
        return request && std::holds_alternative<Kind>(*request);
    }
};

/// The cave as if it had been drawn at random, so that the game is ranked.
Plan ranked_plan(const Cave& cave);

/// An Expedition with the same two tiny caves at every depth:
///
///     door 1:  P 0 G     door 2:  * 0 w 0
///              0 X 0              0 X 0 *
///              0 M *              0 0 p *
Plan tiny_expedition();

/// A Delver's Expedition with tests/data/veins.txt behind every door. Each is marked as the Lair.
Plan tiny_delve();

/// A lobby on 2026-12-25, with a saved game, and a history of a lost hunt and of two Dailies.
Lobby busy_lobby();

} // namespace lair::test
