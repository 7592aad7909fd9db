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

/// The path of the real program.
std::string lair_program();

/// Polls until `done`, and gives up after a time that only a hang would reach.
bool eventually(const std::function<bool()>& done);

struct Finished {
    int status = 0; ///< 128 and the signal, if one ended it
    std::string out;
    std::string err;
};

class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    /// Also the working folder of whatever runs here.
    const Path& home() const { return home_; }
    Path state() const { return home_ / ".local/state/lair"; }
    Path config() const { return home_ / ".config/lair"; }

    /// Relative paths start at the home. Folders are made as needed.
    Path write(const Path& path, std::string_view text) const;
    std::string read(const Path& path) const;

    /// The records in "playing" or "finished", by name.
    std::vector<Path> records(std::string_view folder) const;
    /// The steps in the one game in play, or -1 if there is not just one.
    int saved_steps() const;

    /// Runs a shell command, in which `lair` is the real program.
    Finished shell(const std::string& command, std::string_view input = "") const;

    /// Moves a forked child into this home and environment, runs `work` there, and exits.
    [[noreturn]] void run_in_child(const std::function<void()>& work) const;

    /// Nothing is inherited from the tests' own environment but PATH.
    std::map<std::string, std::string> environment;

private:
    Path root_;
    Path home_;
};

/// Replaces this process with `command`. Throws if there is no such program.
void become(Words command);

/// As a shell reports the status that wait() gave.
int shell_status(int wait_status);

} // namespace lair::test
