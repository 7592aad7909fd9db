#include "lair/turn/lesson.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"
#include "lair/store/world_file.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace lair::turn {
namespace {

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::invalid_argument("a lesson needs " + what);
    }
}

template <typename Parser>
auto understood(Parser parse, std::string_view word) {
    require(parse(word).has_value(), "another word than " + quote(word));
    return parse(word).value();
}

RoomSet rooms_in(std::string_view text) {
    RoomSet rooms;
    for (const std::string_view word : split_words(text)) {
        rooms.insert(understood(parse_room, word));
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
        lit.groups.push_back({understood(parse_room, first), rooms_in(rest)});
    } else if (key == "shot") {
        lit.shot = Shot{understood(parse_room, first), understood(from_spelling<Direction>, rest)};
    } else {
        require(sets.contains(key), "another key than " + quote(key));
        *sets.at(key) = rooms_in(value);
    }
}

} // namespace

Lesson parse_lesson(std::string_view file) {
    std::map<std::string_view, std::string> fields{{"name", ""},   {"title", ""}, {"game", ""},
                                                   {"twists", ""}, {"moral", ""}, {"added", ""}};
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
    const Cave cave =
        store::parse_world("twists: " + fields.at("twists") + '\n' + grid,
                           understood(from_spelling<GameId>, fields.at("game")), Arrow::Line);
    require(!stages.empty(), "a stage");
    for (const Stage& stage : stages) {
        require((stage.to_reach | stage.to_mark).within(cave.rules().rooms()), "goals in its cave");
    }
    return {fields.at("name"),  fields.at("title"),         cave, stages,
            fields.at("moral"), !fields.at("added").empty()};
}

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> parsed;
        std::ranges::transform(assets::lessons, std::back_inserter(parsed), parse_lesson);
        return parsed;
    }();
    return all;
}

} // namespace lair::turn
