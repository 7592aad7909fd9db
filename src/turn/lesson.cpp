#include "lair/turn/lesson.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/world_file.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace lair::turn {
namespace {

/// What has been read from a lesson's file, before its cave is built and checked.
struct LessonDraft {
    std::string name;
    std::string title;
    std::string game;
    std::string twists;
    std::string rows; ///< These are the cave's lines, as a world file would have them.
    std::vector<Stage> stages;
    std::string moral;
};

[[noreturn]] void fail_for_lack_of(const std::string& what) {
    throw std::invalid_argument("a lesson needs " + what);
}

Room room_named(std::string_view word) {
    const std::optional<Room> room = parse_room(word);
    if (!room) {
        fail_for_lack_of("another word than " + quote(word));
    }
    return *room;
}

RoomSet rooms_named(std::string_view words) {
    RoomSet rooms;
    for (const std::string_view word : split_words(words)) {
        rooms.insert(room_named(word));
    }
    return rooms;
}

template <typename Enum>
Enum value_named(std::string_view word) {
    const std::optional<Enum> value = from_spelling<Enum>(word);
    if (!value) {
        fail_for_lack_of("another word than " + quote(word));
    }
    return *value;
}

/// Reads a line that gives a stage a goal, or something to point at on the map.
void read_stage_line(std::string_view key, std::string_view value, Stage& stage) {
    text::Spotlight& lit = stage.remark.lit;
    if (key == "reach") {
        stage.to_reach = rooms_named(value);
    } else if (key == "mark") {
        stage.to_mark = rooms_named(value);
    } else if (key == "study") {
        stage.to_study = room_named(value);
    } else if (key == "safe") {
        lit.safe = rooms_named(value);
    } else if (key == "deadly") {
        lit.deadly = rooms_named(value);
    } else if (key == "clues") {
        stage.cited_rooms = rooms_named(value);
    } else if (key == "tally") {
        stage.cited_tallies.emplace_back(value);
    } else if (key == "shot") {
        const auto [from, direction] = split_once(value, ' ');
        lit.shot = Shot{.from = room_named(from), .direction = value_named<Direction>(direction)};
    } else {
        fail_for_lack_of("another key than " + quote(key));
    }
}

/// Reads any line of the file. A key that is not about the whole lesson belongs to its latest
/// stage.
void read_lesson_line(std::string_view line, LessonDraft& draft) {
    const auto [key, value] = split_once(line, ' ');
    if (key == "name") {
        draft.name = value;
    } else if (key == "title") {
        draft.title = value;
    } else if (key == "game") {
        draft.game = value;
    } else if (key == "twists") {
        draft.twists = value;
    } else if (key == "moral") {
        draft.moral = value;
    } else if (key == "row") {
        draft.rows += value;
        draft.rows += '\n';
    } else if (key == "say") {
        draft.stages.push_back({.remark = {.text = std::string(value)}});
    } else if (draft.stages.empty()) {
        fail_for_lack_of("a stage before " + quote(line));
    } else {
        read_stage_line(key, value, draft.stages.back());
    }
}

std::vector<Lesson> parse_built_in_lessons() {
    std::vector<Lesson> parsed;
    parsed.reserve(std::size(assets::lessons));
    for (const std::string_view file : assets::lessons) {
        parsed.push_back(parse_lesson(file));
    }
    return parsed;
}

} // namespace

Lesson parse_lesson(std::string_view file) {
    LessonDraft draft;
    for (const std::string_view line : split_words(file, "\n")) {
        read_lesson_line(line, draft);
    }

    const std::string world = fmt::format("twists: {}\n{}", draft.twists, draft.rows);
    const Cave cave = store::parse_world(world, value_named<GameId>(draft.game), Arrow::Line);

    if (draft.stages.empty()) {
        fail_for_lack_of("a stage");
    }
    for (const Stage& stage : draft.stages) {
        RoomSet goals = stage.to_reach | stage.to_mark;
        if (stage.to_study) {
            goals.insert(*stage.to_study);
        }
        if (!goals.within(cave.rules().rooms())) {
            fail_for_lack_of("goals in its cave");
        }
    }
    return {.name = draft.name,
            .title = draft.title,
            .cave = cave,
            .stages = draft.stages,
            .moral = draft.moral};
}

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> all = parse_built_in_lessons();
    return all;
}

} // namespace lair::turn
