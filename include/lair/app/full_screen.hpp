// The full-screen front end: the loop between the terminal, the screens and the session.
#pragma once

#include "lair/app/session.hpp"

#include <string>
#include <variant>

namespace lair::app {

/// The session's run if it has one, and otherwise the menu.
struct OnSession {};
struct OnLessons {};
struct OnReview {
    Run run;
    std::string path; ///< of its record
};

/// What a front end opens on.
using Opening = std::variant<OnSession, OnLessons, OnReview>;

/// Returns true when the player quits. By then, and also after Ctrl-C, a finished Daily's share
/// line is on standard output. If the terminal cannot show a full screen, it says why on standard
/// error and returns false.
bool run_full_screen(Session& session, const Opening& opening);

} // namespace lair::app
