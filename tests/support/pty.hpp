// A program on a pseudo-terminal, seen as the bytes that it sends.
#pragma once

#include "lair/core/room.hpp"
#include "support/sandbox.hpp"

#include <chrono>
#include <optional>
#include <sys/types.h>
#include <termios.h>

namespace lair::test {

class Pty {
public:
    /// Runs the command in the sandbox.
    Pty(const Sandbox& sandbox, const Words& command, Size size = {80, 24});
    /// Runs `work` in a forked child. It must not use the test's assertions.
    Pty(const Sandbox& sandbox, const std::function<void()>& work, Size size = {80, 24});
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;
    /// Kills the program if it still runs.
    ~Pty();

    /// Types these bytes.
    void send(std::string_view bytes);
    void resize(Size size) const;
    void signal(int number) const;
    /// Closes the terminal, as when its window is closed.
    void hang_up();
    /// Makes every write of the program block.
    void stop_output() const;

    /// Adds what the program has sent to output(), waiting up to `patience` for the first byte.
    /// Returns false if nothing came.
    bool receive(std::chrono::milliseconds patience = {});

    /// Waits for `text` in what was sent since the last text that was waited for.
    bool sees(std::string_view text);
    /// Waits for the program to end. Returns its status as a shell would, or -1 if it hangs.
    int status();

    const std::string& output() const { return output_; }
    /// Whether the alternate screen, the mouse, the wheel, pastes and the cursor were put back.
    bool screen_restored() const;
    /// Whether the terminal's modes are what they were before the program started.
    bool modes_restored() const;
    /// On Linux, a number from /proc/PID/status, such as "VmHWM".
    long process_status(std::string_view field) const;

private:
    void note_if_ended();

    int master_ = -1; ///< the test's end of the terminal
    int slave_ = -1;  ///< the program's end
    pid_t child_ = 0;
    termios first_modes_{};
    std::optional<int> status_;
    std::string output_;
    std::size_t seen_ = 0; ///< sees() looks at the output from here on.
};

} // namespace lair::test
