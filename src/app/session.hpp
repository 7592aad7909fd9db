// Carries out what a front end asks for, and holds the run that comes of it.
#pragma once

#include "app/preferences.hpp"
#include "app/system.hpp"
#include "lair/store/archive.hpp"
#include "lair/store/files.hpp"

#include <set>
#include <string>
#include <utility>
#include <vector>

namespace lair::app {

/// Nothing is told twice.
class Notices {
public:
    void add(const std::string& notice);

    /// Notices wait to be taken, until there is a listener to tell at once.
    std::vector<std::string> take() { return std::exchange(waiting_, {}); }
    void tell_at_once(store::Notify listener);

private:
    store::Notify listener_;
    std::vector<std::string> waiting_;
    std::set<std::string> added_;
};

struct Folders {
    std::optional<store::Path> state{};
    std::optional<store::Path> config{};
    /// Where a new classic Monsters' World cave is written, if anywhere.
    std::optional<store::Path> world_file{};
};

class Session {
public:
    /// Unless `keeps_new_games`, the settings are not saved, and only a resumed game is.
    Session(const Folders& folders, const StyleFlags& flags, bool keeps_new_games,
            std::function<Date()> calendar = today);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Begins or resumes a run, or leaves it for the menu. Throws SearchFailed, changing nothing.
    void carry_out(const Request& request);
    void begin(Plan plan);
    /// Throws store::NoGame.
    void resume_latest();

    /// Nothing while the menu is open.
    Run* run() { return run_ ? &*run_ : nullptr; }
    Lobby lobby();

    /// Writes the changed settings and a new cave's world file. That waits for the disk, so a front
    /// end calls this after drawing, or before a prompt. It costs nothing if nothing is new.
    void write_files();

    /// Leaves the run and writes the files. Call it however Lair ends, then tell the last notices.
    void close();

    /// Of the latest Daily that was finished, also after close().
    std::optional<std::string> share_line() const;

    Settings& settings() { return preferences_.settings(); }
    Notices& notices() { return notices_; }
    store::Archive& archive() { return archive_; }

private:
    void start(const Order& order);
    Run& resume(const std::string& id);
    void leave_run();
    void write_world_file(const Cave& cave);
    store::Notify notifier();

    std::optional<store::Path> world_file_;
    bool keeps_new_games_;
    std::function<Date()> today_;
    Notices notices_;
    Preferences preferences_;
    store::Archive archive_;
    std::optional<std::string> last_share_line_; ///< other games may follow before Lair is quit
    std::optional<Cave> unwritten_world_;
    std::optional<Run> run_;
};

} // namespace lair::app
