// The rooms of a small cave in one machine word. A search for knots spends its time on sets.
#pragma once

#include "lair/core/room_set.hpp"

namespace lair {

inline constexpr Size largest_mask{10, 6};

class Mask {
public:
    constexpr Mask() = default;
    constexpr explicit Mask(Room room)
        : bits_(std::uint64_t{1} << static_cast<unsigned>(room.column * height + room.row)) {}
    explicit Mask(const RoomSet& rooms) {
        for (const Room room : rooms) {
            *this |= Mask(room);
        }
    }

    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return count_bits(bits_); }
    constexpr bool meets(Mask other) const { return !(*this & other).empty(); }
    constexpr bool within(Mask other) const { return (*this - other).empty(); }
    constexpr Room front() const {
        const int slot = std::countr_zero(bits_);
        return {slot / height, slot % height};
    }

    constexpr Mask& operator|=(Mask other) { return *this = Mask(bits_ | other.bits_); }
    constexpr Mask& operator&=(Mask other) { return *this = *this & other; }
    constexpr Mask& operator-=(Mask other) { return *this = *this - other; }
    friend constexpr Mask operator&(Mask a, Mask b) { return Mask(a.bits_ & b.bits_); }
    friend constexpr Mask operator-(Mask a, Mask b) { return Mask(a.bits_ & ~b.bits_); }
    friend constexpr bool operator==(Mask, Mask) = default;

private:
    static constexpr int height = largest_mask.height;

    constexpr explicit Mask(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};

} // namespace lair
