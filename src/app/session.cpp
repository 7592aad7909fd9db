#include "lair/app/session.hpp"

#include "lair/app/system.hpp"
#include "lair/core/overloaded.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/settings_file.hpp"
#include "lair/store/world_file.hpp"
#include "lair/text/events.hpp"

#include <fmt/core.h>

#include <utility>

namespace lair::app {

Session::Session(Folders folders, StyleFlags flags, bool keeps_new_games)
    : folders_(std::move(folders)), keeps_new_games_(keeps_new_games),
      archive_(folders_.state, [this](const std::string& notice) { notify(notice); }) {
    load_settings();
    stored_style_ = settings_.style;
    settings_.style = flags.applied_to(stored_style_);
    last_saved_ = settings_;
}

void Session::carry_out(const Request& request) {
    std::visit(Overloaded{[this](const Order& order) { start(order); },
                          [this](Retry) { begin(run_.value().retry()); },
                          [this](const Resume& saved) { resume(saved.id); },
                          [this](const Abandon& saved) {
                              resume(saved.id);
                              if (run_) {
                                  run_->give_up();
                              }
                          },
                          [this](OpenMenu) { leave_run(); }, [this](Quit) { leave_run(); }},
               request);
}

void Session::begin(Plan plan) {
    leave_run();
    run_ = keeps_new_games_ ? archive_.begin(std::move(plan), time_stamp()) : Run(std::move(plan));
}

void Session::start(const Order& order) {
    Plan plan = make_plan(order, fresh_seed(), today());
    if (folders_.world_file && !descends(order.mode) && store::has_column_form(order.rules)) {
        try {
            store::replace_file(*folders_.world_file, to_grid(plan.caves.front(), '\n'),
                                store::Durability::SurvivesKill);
        } catch (const store::FileError& error) {
            notify(fmt::format("Could not write {}. The game goes on.", error.what()));
        }
    }
    begin(std::move(plan));
}

void Session::resume(const std::string& id) {
    leave_run();
    run_ = archive_.resume(id);
    if (!run_) {
        notify(fmt::format("Another copy of Lair has taken up the game {}.", printable(id)));
    }
}

void Session::leave_run() {
    last_share_line_ = share_line();
    run_.reset();
}

std::optional<std::string> Session::share_line() const {
    const auto line = run_ ? text::share_line(*run_) : std::nullopt;
    return line ? line : last_share_line_;
}

void Session::notify(const std::string& notice) {
    if (!told_.insert(notice).second) {
        return;
    }
    if (listener_) {
        listener_(notice);
    } else {
        waiting_.push_back(notice);
    }
}

std::vector<std::string> Session::take_notices() {
    return std::exchange(waiting_, {});
}

void Session::tell_at_once(store::Notify listener) {
    listener_ = std::move(listener);
    for (const std::string& notice : take_notices()) {
        listener_(notice);
    }
}

void Session::load_settings() {
    if (!folders_.config || !store::is_there(*folders_.config / "settings")) {
        return;
    }
    try {
        settings_ = store::load_file(*folders_.config / "settings", store::small_file_limit,
                                     store::parse_settings);
    } catch (const store::FileError& error) {
        notify(fmt::format("{}. The file is left as it is; move it away to have your settings "
                           "remembered again.",
                           error.what()));
        folders_.config.reset();
    }
}

void Session::save_settings() {
    if (settings_ == last_saved_) {
        return;
    }
    const Style before = std::exchange(last_saved_, settings_).style;
    // A flag is for one start. Only what the player changed in the menu is remembered.
    const auto keep_change = [&](auto Style::*setting) {
        if (settings_.style.*setting != before.*setting) {
            stored_style_.*setting = settings_.style.*setting;
        }
    };
    keep_change(&Style::keys);
    keep_change(&Style::ascii);
    keep_change(&Style::color);
    if (!folders_.config || !keeps_new_games_) {
        return;
    }
    Settings stored = settings_;
    stored.style = stored_style_;
    try {
        store::make_folders(*folders_.config);
        store::replace_file(*folders_.config / "settings", store::format_settings(stored),
                            store::Durability::SurvivesPowerCut);
    } catch (const store::FileError& error) {
        // Forgetting the menu's last choice is not worth an interruption.
        if (settings_.style != before) {
            notify(fmt::format("The settings will not be remembered: {}.", error.what()));
        }
    }
}

} // namespace lair::app
