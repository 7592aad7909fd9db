#include "app/session.hpp"

#include "lair/core/enums.hpp"
#include "lair/store/classic_world_file.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/results.hpp"
#include "lair/text/share_line.hpp"

#include <fmt/format.h>

#include <utility>

namespace lair::app {

Session::Session(const Folders& folders, const StyleFlags& flags, NewGames new_games,
                 std::function<Date()> calendar)
    : world_file_(folders.world_file), new_games_(new_games), today_(std::move(calendar)),
      preferences_(folders.config, flags, notifier()),
      archive_(folders.state, notifier(),
               [this](const std::string& news) { notices_.announce(news); }) {}

void Session::carry_out(const Request& request, const Checkpoint& checkpoint) {
    try {
        match(
            request, [&](const Order& order) { start(order.dated(today_()), checkpoint); },
            [this](Retry) { begin(run_.value().retry()); },
            [this](PlayOwnWorld) { start_own_world(); },
            [this](const Resume& saved) { resume(saved.id); },
            [this](const Abandon& saved) { abandon(saved.id); }, [this](OpenMenu) { leave_run(); },
            [this](Quit) { leave_run(); });
    } catch (const store::NoGame& error) {
        notices_.add(fmt::format("Cannot continue: {}.", error.what()));
    }
}

void Session::begin(Plan plan) {
    leave_run();
    remember_as_last_played(plan.order);
    if (new_games_ == NewGames::Kept) {
        run_ = archive_.begin(std::move(plan), time_stamp());
    } else {
        run_ = Run(std::move(plan));
    }
}

void Session::resume_latest() {
    leave_run();
    run_ = archive_.resume_latest();
    remember_as_last_played(run_->order());
}

Lobby Session::lobby() {
    archive_.recover();
    Lobby lobby;
    lobby.saved = archive_.unfinished();
    lobby.today = today_();
    lobby.history = [this] { return archive_.history(today_()); };
    try {
        lobby.scores = archive_.scores();
    } catch (const store::FileError& error) {
        notices_.add(error.what());
    }
    lobby.todays_dailies = archive_.dailies_on(lobby.today);
    lobby.days_in_a_row = archive_.days_in_a_row(lobby.scores, lobby.today);
    lobby.has_own_world = world_file_ && store::is_users_own_world(*world_file_);
    return lobby;
}

void Session::write_files() {
    archive_.save_again();
    if (new_games_ == NewGames::Kept) {
        preferences_.save();
    }
    if (unwritten_world_ && world_file_) {
        write_world_file(*unwritten_world_);
    }
    unwritten_world_.reset();
}

void Session::write_world_file(const Cave& cave) {
    try {
        if (store::write_classic_world(*world_file_, cave) == store::WorldFileResult::LeftAsItIs) {
            notices_.add(fmt::format("Lair left your {0} as it is, and did not write this cave to "
                                     "it. To play that file, run: lair monsters --world {0}",
                                     store::classic_world_name));
        }
    } catch (const store::FileError& error) {
        notices_.add(fmt::format("Could not write {}. The game goes on.", error.what()));
    }
}

void Session::close() {
    leave_run();
    write_files();
    if (archive_.has_unsaved_games()) {
        notices_.add("A game still could not be saved, so its latest moves are lost.");
    }
}

std::optional<std::string> Session::share_line() const {
    if (run_ && text::share_line(*run_)) {
        return text::share_line(*run_);
    }
    return last_share_line_;
}

void Session::start(const Order& order, const Checkpoint& checkpoint) {
    // Asking for a Daily Expedition that is under way continues it, since only the first attempt at
    // a Daily counts.
    const bool is_daily_expedition = order.traits().kind.has_doors() && order.date();
    if (is_daily_expedition && new_games_ == NewGames::Kept) {
        leave_run(); // the open run may be that very Daily
        run_ = archive_.resume_daily(order);
        if (run_) {
            remember_as_last_played(order);
            return;
        }
    }
    Plan plan = make_plan(order, fresh_seed(), today_(), checkpoint);
    // A single classic cave of Monsters' World is also written to the world file.
    const bool is_one_cave = !order.traits().kind.is_deep();
    if (is_one_cave && store::has_column_form(order.rules)) {
        unwritten_world_ = plan.depths.front().front().cave;
    }
    begin(std::move(plan));
}

/// If the file cannot be read, no run is open afterwards, and a notice says why.
void Session::start_own_world() {
    leave_run();
    try {
        const Cave cave =
            store::load_world(world_file_.value(), GameId::Monsters, Arrow::Line, notifier());
        begin(plan_for_world(cave));
    } catch (const store::FileError& error) {
        notices_.add(error.what());
    }
}

void Session::resume(const std::string& id) {
    leave_run();
    run_ = archive_.resume(id);
    remember_as_last_played(run_->order());
}

void Session::abandon(const std::string& id) {
    leave_run();
    run_ = archive_.resume(id);
    run_->give_up();
}

void Session::leave_run() {
    last_share_line_ = share_line();
    run_.reset();
}

/// Makes the menu open on this game and mode, whether a menu or a command asked for them. A cave
/// from a world file is left out, since no mode of the menu would bring it back.
void Session::remember_as_last_played(const Order& order) {
    if (std::holds_alternative<FromWorldFile>(order.seed_source)) {
        return;
    }
    settings().mode = order.mode;
    if (!order.traits().kind.has_doors()) {
        settings().game = order.rules.game;
    }
}

store::Notify Session::notifier() {
    return [this](const std::string& notice) { notices_.add(notice); };
}

} // namespace lair::app
