// How far a run went and what it scored, for the end of a game and for the menus.
#pragma once

#include "lair/play/lobby.hpp"

#include <string>

namespace lair::text {

/// Sums up a Descent or an Expedition that is over: "You climb out at depth 3 of 7, with a score of
/// 9."
std::string run_summary(const Run& run);

/// An Expedition's score, out of the best possible where that is known: "31 of 53", or "31".
std::string score_of(const Run& run);

/// How an Expedition's score adds up: "9 gems + 4 caves + a gem bonus of 5, halved". The bonus is
/// for taking all three gems of a cave. Death halves the score.
std::string score_sum(const Run& run);

/// Tells of the best that a Descent or an Expedition has just set: "A new best for a Delver, up
/// from 24." It is empty if the run set none.
std::string new_best(const Run& run);

/// Points the player to Fair mode after a Classic game that took no thought, or that forced a
/// guess. After any other game it is empty.
std::string way_to_fair(const Run& run);

/// A past run's result in a list: "won", "lost", "lost at depth 3", "left at depth 3".
std::string result_of(const PastRun& run);

/// A date without its year: "25 Dec".
std::string day_and_month(Date date);

/// How today's Daily Expedition in this mode stands: "Not yet played", "Under way: depth 3", or
/// "Scored 12 in 4 caves; 3 days in a row". The days are the calendar's, of any rank.
std::string daily_state(const Lobby& lobby, Mode mode);

} // namespace lair::text
