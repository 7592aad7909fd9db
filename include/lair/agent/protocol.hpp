// What Lair and a student's program say to each other. See docs/classroom.md.
#pragma once

#include "lair/agent/process.hpp"
#include "lair/play/run.hpp"

#include <cstdint>

namespace lair::agent {

/// A cave is given up after this many answers.
inline constexpr int most_steps = 1000;

/// The line of JSON for one turn. `cave` counts from 0.
std::string turn_line(const Game& game, std::uint64_t cave, bool bumped);

/// Only a bare direction, shoot DIRECTION and give-up.
std::optional<Action> parse_answer(std::string_view line);

/// Lets the program play a run of one cave to its end. Throws Fault.
void play(Process& program, Run& run, std::uint64_t cave);

/// After the last cave. Throws Fault if answers are left over: the program then answered out of
/// turn, and its moves were not the ones that it meant.
void dismiss(Process& program);

} // namespace lair::agent
