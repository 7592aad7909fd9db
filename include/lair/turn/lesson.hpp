// A lesson: a tiny cave, and what the coach says in it. assets/lessons/README.md has the format.
#pragma once

#include "lair/engine/cave.hpp"
#include "lair/text/remark.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lair::turn {

/// One task in a lesson. Its goal is a state of the cave and not a list of moves, so any safe way
/// there will do. The last stage lasts until the cave is won.
struct Stage {
    text::Remark remark;   ///< Its text may hold placeholders for the Controls, such as {walk}.
    RoomSet cited_rooms{}; ///< The remark cites the warning, or the silence, in these rooms.
    std::vector<std::string> cited_tallies{}; ///< It cites the tallies that have these names.
    RoomSet to_reach{};                       ///< The player must visit these rooms.
    RoomSet to_mark{};              ///< The player must mark these rooms with what they hold.
    std::optional<Room> to_study{}; ///< The player must study this room's clue. See Coach::study.
};

struct Lesson {
    std::string name;  ///< This is one word, which the settings keep once the lesson is done.
    std::string title; ///< The menu shows this: "A howl".
    Cave cave;
    std::vector<Stage> stages;
    std::string moral; ///< The coach says this once the cave is won.
};

/// Reads the text of a lesson's file. Throws std::invalid_argument if it has a fault.
Lesson parse_lesson(std::string_view file);

/// The lessons of assets/lessons, in the order in which a player should take them.
std::span<const Lesson> lessons();

} // namespace lair::turn
