#include "lair/core/room_set.hpp"

namespace lair {
namespace {

/// The rooms of a rectangle that starts at the top left.
constexpr RoomSet rectangle(Size size) {
    RoomSet rooms;
    for (int column = 0; column < size.width; ++column) {
        for (int row = 0; row < size.height; ++row) {
            rooms.insert({column, row});
        }
    }
    return rooms;
}

/// Entry n of the table holds the first n columns of the largest cave.
constexpr auto table_of_first_columns() {
    std::array<RoomSet, largest_cave.width + 1> table;
    for (int width = 0; width <= largest_cave.width; ++width) {
        table.at(static_cast<std::size_t>(width)) = rectangle({width, largest_cave.height});
    }
    return table;
}

/// Entry n of the table holds the first n rows of the largest cave.
constexpr auto table_of_first_rows() {
    std::array<RoomSet, largest_cave.height + 1> table;
    for (int height = 0; height <= largest_cave.height; ++height) {
        table.at(static_cast<std::size_t>(height)) = rectangle({largest_cave.width, height});
    }
    return table;
}

/// The table holds, for each room of the largest cave, the rooms that share a wall with it.
constexpr PerRoom<RoomSet> table_of_adjacent_rooms() {
    PerRoom<RoomSet> table;
    for (const Room room : rectangle(largest_cave)) {
        for (const Direction direction : all_directions) {
            const Room next = next_to(room, direction);
            if (largest_cave.contains(next)) {
                table[room].insert(next);
            }
        }
    }
    return table;
}

// The searches ask for these sets millions of times, so the compiler works them out in advance.
constexpr auto first_columns = table_of_first_columns();
constexpr auto first_rows = table_of_first_rows();
constexpr auto adjacent_rooms = table_of_adjacent_rooms();

} // namespace

RoomSet RoomSet::all(Size size) {
    return first_columns.at(static_cast<std::size_t>(size.width)) &
           first_rows.at(static_cast<std::size_t>(size.height));
}

const RoomSet& RoomSet::adjacent_to(Room room) {
    return adjacent_rooms[room];
}

// The two shifts treat the four words as one long number: the bits that leave one word enter the
// next.

inline RoomSet RoomSet::shifted_back(std::size_t slots) const {
    const std::size_t carry = word_bits - slots;
    RoomSet result;
    result.words_[0] = (words_[0] >> slots) | (words_[1] << carry);
    result.words_[1] = (words_[1] >> slots) | (words_[2] << carry);
    result.words_[2] = (words_[2] >> slots) | (words_[3] << carry);
    result.words_[3] = words_[3] >> slots;
    return result;
}

inline RoomSet RoomSet::shifted_on(std::size_t slots) const {
    const std::size_t carry = word_bits - slots;
    RoomSet result;
    result.words_[0] = words_[0] << slots;
    result.words_[1] = (words_[1] << slots) | (words_[0] >> carry);
    result.words_[2] = (words_[2] << slots) | (words_[1] >> carry);
    result.words_[3] = (words_[3] << slots) | (words_[2] >> carry);
    return result;
}

/// Slots run down each column, so a step up or down is a shift by one slot, and a step left or
/// right is a shift by a whole column. Rooms at an edge are left out of the shift that would carry
/// them over it. The first column needs no such care, since its bits fall off the end.
RoomSet RoomSet::neighbours() const {
    constexpr int width = largest_cave.width;
    constexpr int height = largest_cave.height;
    constexpr RoomSet top_row = rectangle({width, 1});
    constexpr RoomSet bottom_row = rectangle(largest_cave) - rectangle({width, height - 1});
    constexpr RoomSet last_column = rectangle(largest_cave) - rectangle({width - 1, height});

    const RoomSet above = (*this - top_row).shifted_back(1);
    const RoomSet below = (*this - bottom_row).shifted_on(1);
    const RoomSet to_the_left = shifted_back(height);
    const RoomSet to_the_right = (*this - last_column).shifted_on(height);
    return above | below | to_the_left | to_the_right;
}

} // namespace lair
