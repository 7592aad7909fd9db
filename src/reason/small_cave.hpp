// The geometry of a cave so small that any set of its rooms fits in one 32-bit word. The search for
// best play sifts lists of thousands of such sets, and a RoomSet is eight times as large.
#pragma once

#include "lair/core/rules.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lair::small_cave {

/// A set of rooms, one bit each, numbered column by column. A single room is a set of one.
using RoomBits = std::uint32_t;

/// The first room of a set that is not empty.
constexpr RoomBits first_of(RoomBits rooms) {
    // Negating a number keeps its lowest set bit, and flips every bit above that one.
    return rooms & (~rooms + 1);
}

/// The set without its first room.
constexpr RoomBits rest_of(RoomBits rooms) {
    return rooms & (rooms - 1);
}

/// The rooms that an arrow from one room passes through, for each direction.
using Flights = std::array<RoomBits, all_directions.size()>;

/// Which rooms lie beside which, and where arrows fly. The cave must have no rock.
class Geometry {
public:
    explicit Geometry(const Rules& rules)
        : height_(rules.size().height), all_rooms_(bits_of(rules.rooms())) {
        for (const Room room : rules.rooms()) {
            if (room.row == 0) {
                top_row_ |= bits_of({room});
            }
            if (room.row == height_ - 1) {
                bottom_row_ |= bits_of({room});
            }
            Flights& flights = flights_.emplace_back();
            for (const Direction direction : all_directions) {
                flights[ordinal(direction)] = bits_of(rules.flight({room, direction}));
            }
        }
    }

    RoomBits all_rooms() const { return all_rooms_; }

    RoomBits bits_of(const RoomSet& rooms) const {
        RoomBits bits = 0;
        for (const Room room : rooms) {
            bits |= 1U << static_cast<unsigned>(room.column * height_ + room.row);
        }
        return bits;
    }

    /// The rooms that share a wall with any of these.
    RoomBits beside(RoomBits rooms) const {
        const auto one_column = static_cast<unsigned>(height_);
        const RoomBits above = (rooms & ~top_row_) >> 1U;
        const RoomBits below = (rooms & ~bottom_row_) << 1U;
        const RoomBits left = rooms >> one_column;
        const RoomBits right = rooms << one_column;
        return (above | below | left | right) & all_rooms_;
    }

    const Flights& flights_from(RoomBits room) const {
        return flights_[static_cast<std::size_t>(std::countr_zero(room))];
    }

private:
    int height_;
    RoomBits all_rooms_;
    RoomBits top_row_ = 0;
    RoomBits bottom_row_ = 0;
    std::vector<Flights> flights_; ///< There is one entry for each room, in the order of the bits.
};

} // namespace lair::small_cave
