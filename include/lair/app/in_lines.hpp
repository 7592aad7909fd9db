// Line mode: the classic dialogue, or the one that is made for listening.
#pragma once

#include "lair/app/session.hpp"
#include "lair/line/console.hpp"

namespace lair::app {

/// Plays the session's run, or opens the menu if it has none. Like the other two, it speaks if the
/// session's style says so or the classic dialogue cannot serve, and may throw line::InputEnded.
void play_in_lines(Session& session, line::Console& console);

void learn_in_lines(Session& session, line::Console& console);

/// The run must be over. `path` is where its record lies.
void review_in_lines(Session& session, const Run& run, std::string_view path,
                     line::Console& console);

} // namespace lair::app
