// Caves drawn as text, and positions from play.
#pragma once

#include "lair/play/run.hpp"

#include <functional>
#include <string>

namespace lair::test {

inline const Rules classic_monsters = Rules::classic(GameId::Monsters);
inline const Rules classic_wumpus = Rules::classic(GameId::Wumpus);
inline const Rules short_arrow_wumpus{GameId::Wumpus, Size{6, 4}, 4, Arrow::Adjacent};

/// A file under tests/, such as "data/wumpusworld.txt".
std::string test_path(std::string_view name);
std::string test_file(std::string_view name);

/// A grid with '/' between its rows, perhaps after "twists: echo/". It is a hunt if it has a
/// Wumpus.
Cave cave_of(std::string_view grid, Arrow arrow = Arrow::Line);
/// A world file in tests/data.
Cave sample(std::string_view name);

Room room(std::string_view name);

/// `moves` are u, d, l and r in either game, in upper case for a shot.
std::vector<Action> actions_of(std::string_view moves);
Run played(const Cave& cave, std::string_view moves = "");

/// Follows the advisor to the end of the run's cave, and returns what it did.
std::vector<Action> play_by_advice(Run& run);

/// What a player knows before each move, who follows the advisor.
std::vector<Knowledge> advised_positions(const Cave& cave);

/// What a lucky player knows before each move, who enters random empty rooms until none is left.
std::vector<Knowledge> wandered_positions(const Cave& cave, Random& random);

/// What a player with a full pack knows, who steps, throws and shoots at random, also after a win.
std::vector<Knowledge> reckless_positions(const Cave& cave, Random& random);

/// Five howls, each sharing one of its two suspects with the howl on either side.
Knowledge ring_of_howls();
/// The walk through tests/data/lattice.txt, which leaves about sixty howls in one tangle.
Knowledge lattice_position();

/// An Expedition of tiny caves, after actions in the record's grammar with commas between them.
///
///     door 1   P G X     door 2   P * G     Door 1's gift is a charm,
///              * 0 0              0 M *     and door 2 is a hoard.
///              0 0 M              X * 0
Run small_expedition(std::string_view actions, SeedSource seed_source = Seed{0},
                     Origin origin = Origin::Fresh);

/// Rules of either game, with any arrow and density.
Rules random_rules(Random& random, Size largest);

/// A cave of either game with any twists, and some rock, floods and gems.
Cave random_twisted_cave(Random& random, Size largest);

bool has(std::string_view text, std::string_view part);
bool is_ascii(std::string_view text);
int occurrences(std::string_view text, std::string_view part);

/// The message of what `act` throws, or "" if it throws nothing.
std::string error_of(const std::function<void()>& act);

} // namespace lair::test
