// The two ways in which a person can play: on the full screen, and line by line.
#pragma once

#include "app/session.hpp"
#include "lair/line/console.hpp"

#include <string>
#include <variant>

namespace lair::app {

/// Shows the session's run if it has one, and otherwise the menu.
struct OnSession {};
struct OnLessons {};
struct OnReview {
    Run run;
    std::string path; ///< of its record
};

/// What a front end shows first. For an Order, it digs the caves and shows the new run, and throws
/// SearchFailed if there are none.
using Opening = std::variant<OnSession, OnLessons, OnReview, Order>;

/// Plays on the full screen until the player quits. If a Daily was finished, its share line is then
/// printed. Throws term::Unsuitable, having done nothing, if the terminal cannot show a full
/// screen.
void run_full_screen(Session& session, const Opening& opening);

/// Plays line by line: in the spoken dialogue if the player asked for speech or the cave needs it,
/// and otherwise in the classic one.
void run_in_lines(Session& session, const Opening& opening, line::Console& console);

} // namespace lair::app
