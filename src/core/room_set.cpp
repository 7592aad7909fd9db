#include "lair/core/room_set.hpp"

namespace lair {
namespace {

constexpr RoomSet rectangle(Size size) {
    RoomSet rooms;
    for (int column = 0; column < size.width; ++column) {
        for (int row = 0; row < size.height; ++row) {
            rooms.insert({column, row});
        }
    }
    return rooms;
}

/// Entry n holds the first n columns, or the first n rows, of the largest cave.
template <int Size::*Side>
constexpr auto first_lines = [] {
    std::array<RoomSet, static_cast<std::size_t>(largest_cave.*Side) + 1> sets;
    Size size = largest_cave;
    size.*Side = 0;
    for (RoomSet& set : sets) {
        set = rectangle(size);
        ++(size.*Side);
    }
    return sets;
}();

constexpr auto rooms_beside = [] {
    PerRoom<RoomSet> sets;
    for (const Room room : rectangle(largest_cave)) {
        for (const Direction direction : all_directions) {
            if (const Room next = next_to(room, direction); largest_cave.contains(next)) {
                sets[room].insert(next);
            }
        }
    }
    return sets;
}();

} // namespace

RoomSet RoomSet::all(Size size) {
    return first_lines<&Size::width>.at(static_cast<std::size_t>(size.width)) &
           first_lines<&Size::height>.at(static_cast<std::size_t>(size.height));
}

const RoomSet& RoomSet::adjacent_to(Room room) {
    return rooms_beside[room];
}

inline RoomSet RoomSet::shifted_both_ways(std::size_t slots, const RoomSet& may_go_back,
                                          const RoomSet& may_go_on) const {
    const auto back = (*this & may_go_back).words_;
    const auto on = (*this & may_go_on).words_;
    const std::size_t carry = word_bits - slots;
    RoomSet result;
    result.words_ = {back[0] >> slots | back[1] << carry | on[0] << slots,
                     back[1] >> slots | back[2] << carry | on[1] << slots | on[0] >> carry,
                     back[2] >> slots | back[3] << carry | on[2] << slots | on[1] >> carry,
                     back[3] >> slots | on[3] << slots | on[2] >> carry};
    return result;
}

RoomSet RoomSet::neighbours() const {
    constexpr auto width = largest_cave.width;
    constexpr auto height = largest_cave.height;
    constexpr RoomSet every = rectangle(largest_cave);
    constexpr RoomSet below_top = every - rectangle({width, 1});
    constexpr RoomSet above_bottom = rectangle({width, height - 1});
    constexpr RoomSet before_last_column = rectangle({width - 1, height});
    return shifted_both_ways(1, below_top, above_bottom) |
           shifted_both_ways(height, every, before_last_column);
}

} // namespace lair
