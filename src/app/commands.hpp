// The commands, and the two front ends that they open. Each throws on failure.
#pragma once

#include "app/arguments.hpp"
#include "app/session.hpp"
#include "lair/line/console.hpp"
#include "lair/store/archive.hpp"

#include <string>
#include <variant>

namespace lair::app {

/// The menu, a new game, the lessons, resume and review: full-screen if possible, and otherwise in
/// line mode.
void interact(const Arguments& arguments, line::Console& console);

void print_scores(line::Console& console);
void print_caves(const Arguments& arguments, line::Console& console);
void print_odds(const Arguments& arguments, line::Console& console);
/// Goes on past a record that cannot be read, and then returns false.
bool print_summaries(const Arguments& arguments, line::Console& console);

void autoplay_caves(const Arguments& arguments, line::Console& console);
void autoplay_expeditions(const Arguments& arguments, line::Console& console);

/// The cave of --world. It has the order's game and arrow.
Cave world_of(const Arguments& arguments);

/// The records that a review names, or else the latest finished one.
std::vector<std::string> records_to_review(const Arguments& arguments, store::Archive& archive);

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

/// Speaks if the session's style says so, or if the classic dialogue cannot serve.
void run_in_lines(Session& session, const Opening& opening, line::Console& console);

} // namespace lair::app
