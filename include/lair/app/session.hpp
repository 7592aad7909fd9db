// Carries out what either front end asks for, and keeps the files in step.
#pragma once

#include "lair/app/arguments.hpp"
#include "lair/store/archive.hpp"

#include <set>

namespace lair::app {

struct Folders {
    std::optional<store::Path> state;
    std::optional<store::Path> config;
    /// Where a new classic Monsters' World cave is written, if anywhere.
    std::optional<store::Path> world_file;
};

class Session {
public:
    /// Unless `keeps_new_games`, only a resumed game changes the state.
    Session(Folders folders, StyleFlags flags, bool keeps_new_games);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Begins or resumes a run, or leaves it for the menu. Throws SearchFailed, changing nothing.
    void carry_out(const Request& request);
    void begin(Plan plan);

    /// Nothing while the menu is open.
    Run* run() { return run_ ? &*run_ : nullptr; }
    Lobby lobby() { return {archive_.unfinished(), archive_.scores()}; }
    store::Archive& archive() { return archive_; }

    /// Front ends change these, and save_settings() then stores what changed.
    Settings& settings() { return settings_; }
    void save_settings();

    /// Notices wait to be taken, until there is a listener to tell at once.
    std::vector<std::string> take_notices();
    void tell_at_once(store::Notify listener);

    /// Of the latest Daily that was finished.
    std::optional<std::string> share_line() const;

private:
    void notify(const std::string& notice);
    void load_settings();
    void start(const Order& order);
    void resume(const std::string& id);
    void leave_run();

    Folders folders_;
    bool keeps_new_games_;
    store::Notify listener_;
    std::vector<std::string> waiting_;
    std::set<std::string> told_; ///< so that nothing is told twice
    store::Archive archive_;
    std::optional<Run> run_;
    std::optional<std::string> last_share_line_;

    Settings settings_;
    Settings last_saved_; ///< as settings_ then was, flags and all
    Style stored_style_;  ///< without the flags
};

} // namespace lair::app
