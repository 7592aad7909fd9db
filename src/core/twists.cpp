#include "lair/core/twists.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
    return fmt::to_string(fmt::join(names_of(twists), {&between, 1}));
}

RoomSet corners_of(const Map& map, Room room) {
    RoomSet corners;
    for (const Direction up_or_down : {Direction::Up, Direction::Down}) {
        for (const Direction sideways : {Direction::Left, Direction::Right}) {
            if (const Room corner = next_to(next_to(room, up_or_down), sideways);
                map.contains(corner)) {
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
        columns.push_back(
            {std::string("column ") + column_letter(column), map.column(column), column});
    }
    return columns;
}

std::vector<Tally> veins_of(const Map& map) {
    std::vector<Tally> veins;
    for (const Vein floor : all_veins) {
        if (!map.vein(floor).empty()) {
            veins.push_back(
                {fmt::format("the {} vein", spelling(floor)), map.vein(floor), {}, floor});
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
    return hazards > 1 && !warnings_count(twists) ? 1 : hazards;
}

Range hazards_behind(Twists twists, int warning) {
    return {warning, warning == 0 || warnings_count(twists) ? warning : any_number};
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
