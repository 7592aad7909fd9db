#include "lair/core/twists.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace lair {

std::vector<std::string> names_of(Twists twists) {
    std::vector<std::string> names;
    for (const Twist twist : all_twists) {
        if (twists.contains(twist)) {
            names.emplace_back(spelling(twist));
        }
    }
    return names;
}

std::string spelling(Twists twists, char between) {
    const std::string separator{between};
    return fmt::to_string(fmt::join(names_of(twists), separator));
}

RoomSet corners_of(const Map& map, Room room) {
    RoomSet corners;
    for (const Direction up_or_down : {Direction::Up, Direction::Down}) {
        for (const Direction sideways : {Direction::Left, Direction::Right}) {
            const Room corner = next_to(next_to(room, up_or_down), sideways);
            if (map.contains(corner)) {
                corners.insert(corner);
            }
        }
    }
    return corners;
}

RoomSet lines_from(const Map& map, Room room) {
    RoomSet lines;
    for (const Direction direction : all_directions) {
        lines |= map.line(room, direction);
    }
    return lines;
}

std::vector<Tally> columns_of(const Map& map) {
    std::vector<Tally> columns;
    columns.reserve(static_cast<std::size_t>(map.size().width));
    for (int column = 0; column < map.size().width; ++column) {
        columns.push_back({.name = fmt::format("column {}", column_letter(column)),
                           .rooms = map.column(column),
                           .column = column});
    }
    return columns;
}

std::vector<Tally> veins_of(const Map& map) {
    std::vector<Tally> veins;
    for (const Vein floor : all_veins) {
        if (!map.vein(floor).empty()) {
            veins.push_back({.name = fmt::format("the {} vein", spelling(floor)),
                             .rooms = map.vein(floor),
                             .column = std::nullopt,
                             .vein = floor});
        }
    }
    return veins;
}

RoomSet reach(const Map& map, Twists twists, Room room) {
    RoomSet rooms = map.beside(room);
    for (const TwistTraits& row : twist_traits) {
        if (twists.contains(row.twist) && row.further != nullptr) {
            rooms |= row.further(map, room);
        }
    }
    return rooms;
}

bool warnings_count(Twists twists) {
    return std::ranges::any_of(twist_traits, [twists](const TwistTraits& row) {
        return row.counts && twists.contains(row.twist);
    });
}

int warning_for(Twists twists, int hazards) {
    if (hazards > 1 && !warnings_count(twists)) {
        return 1;
    }
    return hazards;
}

Range hazards_behind(Twists twists, int warning) {
    if (warning == 0 || warnings_count(twists)) {
        return {.least = warning, .most = warning};
    }
    return {.least = warning, .most = any_number};
}

std::vector<Tally> tallies_for(const Map& map, Twists twists, const RoomSet& hazards) {
    std::vector<Tally> tallies;
    for (const TwistTraits& row : twist_traits) {
        if (twists.contains(row.twist) && row.groups != nullptr) {
            for (Tally& tally : row.groups(map)) {
                tally.hazards = (tally.rooms & hazards).size();
                tallies.push_back(std::move(tally));
            }
        }
    }
    return tallies;
}

} // namespace lair
