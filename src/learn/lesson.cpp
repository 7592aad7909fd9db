#include "lair/learn/lesson.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/world_file.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace lair::learn {
namespace {

template <typename Value>
Value understood(const std::optional<Value>& value, std::string_view text) {
    if (!value) {
        throw std::invalid_argument("a lesson cannot use " + quote(text));
    }
    return *value;
}

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::invalid_argument("a lesson needs " + what);
    }
}

Room room_named(std::string_view word) {
    return understood(parse_room(word), word);
}

template <typename Enum>
Enum value_named(std::string_view word) {
    return understood(from_spelling<Enum>(word), word);
}

RoomSet rooms_in(std::string_view text) {
    RoomSet rooms;
    for (const std::string_view word : split_words(text)) {
        rooms.insert(room_named(word));
    }
    return rooms;
}

void add_to_stage(Stage& stage, std::string_view key, std::string_view value) {
    text::Spotlight& lit = stage.remark.lit;
    const std::map<std::string_view, RoomSet*> sets{{"safe", &lit.safe},
                                                    {"deadly", &lit.danger},
                                                    {"evidence", &lit.evidence},
                                                    {"reach", &stage.to_reach},
                                                    {"mark", &stage.to_mark}};
    const auto [first, rest] = split_once(value, ' ');
    if (key == "group") {
        lit.groups.push_back({room_named(first), rooms_in(rest)});
    } else if (key == "shot") {
        lit.shot = Shot{room_named(first), value_named<Direction>(rest)};
    } else if (sets.contains(key)) {
        *sets.at(key) = rooms_in(value);
    } else {
        throw std::invalid_argument("a lesson has no key " + quote(key));
    }
}

} // namespace

Lesson parse_lesson(std::string_view file) {
    std::map<std::string_view, std::string> fields{
        {"name", ""}, {"title", ""}, {"game", ""}, {"twists", ""}, {"moral", ""}};
    std::string grid;
    std::vector<Stage> stages;
    for (const std::string_view line : split_words(file, "\n")) {
        const auto [key, value] = split_once(line, ' ');
        if (fields.contains(key)) {
            fields.at(key) = value;
        } else if (key == "row") {
            grid.append(value) += '\n';
        } else if (key == "say") {
            stages.push_back({{std::string(value)}});
        } else {
            require(!stages.empty(), "a stage before " + quote(line));
            add_to_stage(stages.back(), key, value);
        }
    }
    const Cave cave = store::parse_world("twists: " + fields.at("twists") + '\n' + grid,
                                         value_named<GameId>(fields.at("game")), Arrow::Line);
    require(!stages.empty(), "a stage");
    for (const Stage& stage : stages) {
        require((stage.to_reach | stage.to_mark).within(cave.rules().rooms()), "goals in its cave");
    }
    return {fields.at("name"), fields.at("title"), cave, stages, fields.at("moral")};
}

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> parsed;
        std::ranges::transform(assets::lessons, std::back_inserter(parsed), parse_lesson);
        return parsed;
    }();
    return all;
}

} // namespace lair::learn
