// Which rooms exist, and where a step or an arrow leads.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/core/room_set.hpp"

namespace lair {

/// A group of rooms with a floor of its own.
enum class Vein { Moss, Ice, Salt, Clay };

template <>
inline constexpr WordList<4> spellings<Vein>{"moss", "ice", "salt", "clay"};

inline constexpr std::array all_veins{Vein::Moss, Vein::Ice, Vein::Salt, Vein::Clay};

class Map {
public:
    Map() = default;
    Map(Size size, const RoomSet& rock = {}) noexcept
        : size_(size), rooms_(RoomSet::all(size) - rock) {}

    Size size() const { return size_; }
    /// Rock is no room.
    const RoomSet& rooms() const { return rooms_; }
    RoomSet rock() const { return RoomSet::all(size_) - rooms_; }
    bool contains(Room room) const { return rooms_.contains(room); }

    /// Empty if the cave lacks it. Veins share no room, and those of a cave are the first few.
    const RoomSet& vein(Vein floor) const { return veins_[ordinal(floor)]; }
    void lay(Vein floor, const RoomSet& rooms) { veins_[ordinal(floor)] = rooms; }
    std::optional<Vein> vein_in(Room room) const;

    /// The rooms that one step leads to.
    RoomSet beside(Room room) const { return RoomSet::adjacent_to(room) & rooms_; }
    RoomSet beside(const RoomSet& rooms) const { return rooms.neighbours() & rooms_; }

    /// The rooms straight ahead, as far as rock or the edge.
    RoomSet line(Room from, Direction direction) const;
    RoomSet column(int column) const;

    /// The rooms that a walk from `start` reaches without leaving `open`.
    RoomSet joined(Room start, const RoomSet& open) const;

    friend bool operator==(const Map&, const Map&) = default;

private:
    Size size_;
    RoomSet rooms_;
    std::array<RoomSet, all_veins.size()> veins_{};
};

} // namespace lair
