// A program in a tmux server of its own, seen as a player would see it.
#pragma once

#include "lair/core/room.hpp"
#include "support/sandbox.hpp"

namespace lair::test {

class Tmux {
public:
    /// Starts the command in a window of 80x24. The screen stays readable after the command has
    /// ended.
    Tmux(const Sandbox& sandbox, const std::string& command);
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;
    ~Tmux();

    /// Presses keys, as tmux names them: "Up Up Enter".
    void press(const std::string& keys) const;
    /// Moves the selection of a menu or a form to the entry with this name. Throws if it has none.
    void select(std::string_view name) const;
    /// Selects the entry with this name, and presses Enter.
    void choose(std::string_view name) const;
    /// Clicks on the first place where the screen shows `text`.
    void click_on(std::string_view text) const;
    void resize(Size size) const;

    /// The text on the screen, with a line for each row.
    std::string screen() const;
    /// Waits until the screen has `text`. If it never does, prints the screen and returns false.
    bool shows(std::string_view text) const;
    /// The value of one of tmux's format variables, such as "pane_pid".
    std::string variable(std::string_view name) const;

private:
    /// The text of the selected entry, from its name to the end of the row. Empty if there is none.
    std::string selected_entry() const;
    /// Runs a tmux command on this server, and returns what it prints.
    std::string call(const std::string& arguments) const;

    const Sandbox& sandbox_;
    std::string socket_;
};

} // namespace lair::test
