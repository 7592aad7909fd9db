// A set of the rooms of a small cave, in one machine word. The search for knots spends most of its
// time on sets, and a RoomSet takes four words. The operations mean what those of RoomSet do.
#pragma once

#include "lair/core/room_set.hpp"

#include <bit>
#include <compare>
#include <cstdint>

namespace lair {

class SmallRoomSet {
public:
    /// The largest cave whose rooms fit.
    static constexpr Size largest{10, 6};

    constexpr SmallRoomSet() = default;
    constexpr explicit SmallRoomSet(Room room) : bits_(bit_of(room)) {}
    explicit SmallRoomSet(const RoomSet& rooms) {
        for (const Room room : rooms) {
            insert(room);
        }
    }

    constexpr void insert(Room room) { bits_ |= bit_of(room); }
    constexpr void erase(Room room) { bits_ &= ~bit_of(room); }

    constexpr bool contains(Room room) const { return (bits_ & bit_of(room)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return count_bits(bits_); }
    constexpr bool meets(SmallRoomSet other) const { return !(*this & other).empty(); }
    constexpr bool within(SmallRoomSet other) const { return (*this - other).empty(); }

    /// The first room of a set that is not empty.
    constexpr Room front() const {
        const int slot = std::countr_zero(bits_);
        return {slot / largest.height, slot % largest.height};
    }

    constexpr SmallRoomSet& operator|=(SmallRoomSet other) {
        bits_ |= other.bits_;
        return *this;
    }
    constexpr SmallRoomSet& operator&=(SmallRoomSet other) {
        bits_ &= other.bits_;
        return *this;
    }
    constexpr SmallRoomSet& operator-=(SmallRoomSet other) {
        bits_ &= ~other.bits_;
        return *this;
    }
    friend constexpr SmallRoomSet operator|(SmallRoomSet a, SmallRoomSet b) { return a |= b; }
    friend constexpr SmallRoomSet operator&(SmallRoomSet a, SmallRoomSet b) { return a &= b; }
    friend constexpr SmallRoomSet operator-(SmallRoomSet a, SmallRoomSet b) { return a -= b; }
    /// The order means nothing, but lets a set be the key of a map.
    friend constexpr auto operator<=>(SmallRoomSet, SmallRoomSet) = default;

private:
    /// The rooms are numbered column by column, from the lowest bit up.
    static constexpr std::uint64_t bit_of(Room room) {
        const int slot = room.column * largest.height + room.row;
        return std::uint64_t{1} << static_cast<unsigned>(slot);
    }

    std::uint64_t bits_ = 0;
};

} // namespace lair
