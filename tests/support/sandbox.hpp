// A temporary home, so that no test touches the real one or the checkout.
#pragma once

#include "lair/store/files.hpp"

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace lair::test {

using store::Path;
using Words = std::vector<std::string>;

/// Returns the path of the real program.
std::string lair_program();

/// Asks `done` again and again until it says yes. Returns false after a time that only a hang would
/// reach.
bool eventually(const std::function<bool()>& done);

/// What a command left when it ended.
struct Finished {
    int status = 0; ///< If a signal ended the command, this is 128 plus the signal's number.
    std::string out;
    std::string err;
};

/// Makes an empty home in a temporary folder, and removes it at the end.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    /// The home is also the working folder of whatever runs here.
    const Path& home() const { return home_; }
    Path state() const { return home_ / ".local/state/lair"; }
    Path config() const { return home_ / ".config/lair"; }

    /// These write and read a file. A relative path starts at the home, and missing folders are
    /// made.
    Path write(const Path& path, std::string_view text) const;
    std::string read(const Path& path) const;

    /// Returns the records in "playing" or "finished", sorted by name.
    std::vector<Path> records(std::string_view folder) const;
    /// Returns the steps taken in the one game in play, or -1 if there is not just one.
    int saved_steps() const;

    /// Runs a shell command, in which `lair` is the real program.
    Finished shell(const std::string& command, std::string_view input = "") const;

    /// Moves a forked child into this home and environment, runs `work` there, and exits.
    [[noreturn]] void run_in_child(const std::function<void()>& work) const;

    /// The variables that a child gets. Only PATH comes from the tests' own environment.
    std::map<std::string, std::string> environment;

private:
    Path root_;
    Path home_;
};

/// Replaces this process with `command`. Throws if there is no such program.
void become(Words command);

/// Turns the status that wait() gave into the number that a shell would report.
int shell_status(int wait_status);

} // namespace lair::test
