// A lesson: a tiny cave, and what the coach says in it. assets/lessons/README.md has the format.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/text/remark.hpp"

#include <span>
#include <string>
#include <vector>

namespace lair::turn {

/// Its goal is a state, so that any sound way there will do. A stage with no rooms to reach or to
/// mark lasts until the cave is won.
struct Stage {
    text::Remark remark; ///< with the placeholders of Controls
    RoomSet to_reach{};
    RoomSet to_mark{}; ///< with what they hold
};

struct Lesson {
    std::string name;  ///< one word, by which the settings remember that it is done
    std::string title; ///< "A howl"
    Cave cave;
    std::vector<Stage> stages;
    std::string moral;  ///< said once the cave is won
    bool added = false; ///< since release 2
};

/// Throws std::invalid_argument.
Lesson parse_lesson(std::string_view file);

/// Those of assets/lessons, in the order in which to take them.
std::span<const Lesson> lessons();

} // namespace lair::turn
