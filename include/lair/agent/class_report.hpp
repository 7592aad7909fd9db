// The report on a class: several agents that have played the same caves.
#pragma once

#include "lair/agent/contestant.hpp"

#include <deque>
#include <string>

namespace lair::agent {

/// A table with a row for each agent, numbered from 1, and a last row for the advisor. There must
/// be at least one agent.
std::string class_report(const std::deque<Contestant>& agents);

} // namespace lair::agent
