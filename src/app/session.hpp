// Lair from its start to its exit, as both front ends see it: the settings, the saved games, and
// the run that is being played. Front ends touch no file themselves. They make a Request, which
// this carries out.
#pragma once

#include "app/notices.hpp"
#include "app/preferences.hpp"
#include "app/system.hpp"
#include "lair/store/archive.hpp"
#include "lair/store/files.hpp"

#include <string>

namespace lair::app {

/// Whether a new game is saved and scored, and the settings remembered. A resumed game always is.
enum class NewGames { Kept, Forgotten };

/// Where Lair keeps things. If a path is missing, what would go there is not kept.
struct Folders {
    std::optional<store::Path> state{};
    std::optional<store::Path> config{};
    /// Where a new classic Monsters' World cave is written, if anywhere. If the user's own file is
    /// there, the menu offers to play it.
    std::optional<store::Path> world_file{};
};

class Session {
public:
    /// `calendar` tells today's date. Tests supply one of their own.
    Session(const Folders& folders, const StyleFlags& flags, NewGames new_games,
            std::function<Date()> calendar = today);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Begins or resumes a run, or leaves it for the menu. The search for a new run's caves calls
    /// `checkpoint`. If that throws, or the search throws SearchFailed, nothing has been saved, and
    /// a Daily has not been used up.
    void carry_out(const Request& request, const Checkpoint& checkpoint = never_stop);
    /// Begins a run whose caves are already made.
    void begin(Plan plan);
    /// Resumes the game that was played last. Throws store::NoGame.
    void resume_latest();

    /// The run that is being played, or null while the menu is open.
    Run* run() { return run_ ? &*run_ : nullptr; }
    /// What a menu shows: the saved games, the scores and the date.
    Lobby lobby();

    /// Writes the changed settings and a new cave's world file. That waits for the disk, so a front
    /// end calls this after drawing, or before a prompt. It costs nothing if nothing is new.
    void write_files();

    /// Leaves the run and writes the files. Call it however Lair ends, then tell the last notices.
    void close();

    /// The share line of the latest Daily that was finished, even if other games followed it. That
    /// is a one-line result that a player can post without spoiling the caves.
    std::optional<std::string> share_line() const;

    Settings& settings() { return preferences_.settings(); }
    Notices& notices() { return notices_; }
    store::Archive& archive() { return archive_; }

private:
    void start(const Order& order, const Checkpoint& checkpoint);
    void start_own_world();
    void resume(const std::string& id);
    void abandon(const std::string& id);
    void leave_run();
    void remember_as_last_played(const Order& order);
    void write_world_file(const Cave& cave);
    store::Notify notifier();

    std::optional<store::Path> world_file_;
    NewGames new_games_;
    std::function<Date()> today_;
    Notices notices_;
    Preferences preferences_;
    store::Archive archive_;
    std::optional<std::string> last_share_line_; ///< of a run that has been left
    std::optional<Cave> unwritten_world_;        ///< waits for write_files()
    std::optional<Run> run_;
};

} // namespace lair::app
