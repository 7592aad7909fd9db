// A program in a tmux server of its own, seen as a player would see it.
#pragma once

#include "lair/core/room.hpp"
#include "support/sandbox.hpp"

namespace lair::test {

class Tmux {
public:
    /// The screen stays readable after the command has ended.
    Tmux(const Sandbox& sandbox, const std::string& command);
    Tmux(const Tmux&) = delete;
    Tmux& operator=(const Tmux&) = delete;
    ~Tmux();

    /// Keys as tmux names them: "Up Up Enter".
    void press(const std::string& keys) const;
    /// On the first place where the screen shows `text`.
    void click_on(std::string_view text) const;
    void resize(Size size) const;

    std::string screen() const;
    /// Waits until the screen has `text`.
    bool shows(std::string_view text) const;
    /// One of tmux's format variables, such as "pane_pid".
    std::string variable(std::string_view name) const;

private:
    std::string call(const std::string& arguments) const;

    const Sandbox& sandbox_;
    std::string socket_;
};

} // namespace lair::test
