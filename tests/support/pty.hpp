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
    Pty(const Sandbox& sandbox, const Words& command, Size size = {80, 24});
    /// Runs `work` in a forked child. It must not use the test's assertions.
    Pty(const Sandbox& sandbox, const std::function<void()>& work, Size size = {80, 24});
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;
    /// Kills the program if it still runs.
    ~Pty();

    void send(std::string_view bytes);
    void resize(Size size) const;
    void signal(int number) const;
    void hang_up();
    /// Makes every write of the program block.
    void stop_output() const;

    /// Takes what has been sent, waiting that long for the first byte. False if nothing came.
    bool receive(std::chrono::milliseconds patience = {});

    /// Waits for `text` in what was sent since the last text that was waited for.
    bool sees(std::string_view text);
    /// Waits for the program to end. Returns its status as a shell would, or -1 if it hangs.
    int status();

    const std::string& output() const { return output_; }
    /// Whether the alternate screen, the mouse, pastes and the cursor were put back as they were.
    bool screen_restored() const;
    /// Whether the terminal's modes are what they were before the program started.
    bool modes_restored() const;
    /// On Linux, a number from /proc/PID/status, such as "VmHWM".
    long process_status(std::string_view field) const;

private:
    int master_ = -1;
    int slave_ = -1;
    pid_t child_ = 0;
    termios first_modes_{};
    std::optional<int> status_;
    std::string output_;
    std::size_t seen_ = 0;
};

} // namespace lair::test
