#include "text/room_lists.hpp"

#include "lair/text/english.hpp"

#include <fmt/format.h>

namespace lair::text {
namespace {

constexpr int most_rooms_named_on_screen = 6;
// Warnings that are too many to name are always too many for shapes, and so have numbers.
static_assert(most_rooms_named_on_screen >= most_unnumbered_clues);

bool too_many_to_name(const RoomSet& rooms, Voice voice) {
    return voice == Voice::Screen && rooms.size() > most_rooms_named_on_screen;
}

} // namespace

std::string rooms_named(const RoomSet& rooms, std::string_view conjunction, Voice voice,
                        std::string_view known_as) {
    if (too_many_to_name(rooms, voice)) {
        return fmt::format("the {} {} rooms", rooms.size(), known_as);
    }
    return listed(rooms, conjunction);
}

std::string warnings_named(std::string_view warning, const RoomSet& rooms, Voice voice) {
    if (too_many_to_name(rooms, voice)) {
        return fmt::format("the {} numbered {}", rooms.size(), plural(warning));
    }
    if (rooms.size() == 1) {
        return fmt::format("the {} in {}", warning, listed(rooms, "and"));
    }
    return fmt::format("the {} in {}", plural(warning), listed(rooms, "and"));
}

} // namespace lair::text
