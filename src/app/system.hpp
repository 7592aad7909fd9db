// What Lair asks of the machine: the environment, the time, and chance.
#pragma once

#include "lair/play/plan.hpp"
#include "lair/store/files.hpp"

namespace lair::app {

/// Where games and scores are kept, and where the settings are. Each is nothing if the environment
/// names no home.
std::optional<store::Path> state_folder();
std::optional<store::Path> config_folder();

bool no_color_is_set();

Date today();

/// The local time as "20261225-054440".
std::string time_stamp();

/// A random seed. It has at most nine digits, so that it is easy to pass on to a friend.
Seed fresh_seed();

/// Writes "lair: " and the message on standard error.
void warn(std::string_view message);

} // namespace lair::app
