// Which rooms exist, and where a step or an arrow leads.
#pragma once

#include "lair/core/enums.hpp"
#include "lair/core/room_set.hpp"

namespace lair {

/// A vein is a group of rooms that share a kind of floor. The veins twist tells the player how many
/// hazards each vein holds.
enum class Vein { Moss, Ice, Salt, Clay };

template <>
inline constexpr WordList<4> spellings<Vein>{"moss", "ice", "salt", "clay"};

inline constexpr std::array all_veins{Vein::Moss, Vein::Ice, Vein::Salt, Vein::Clay};

/// The shape of a cave, which the player sees from the start: its size, its rock and its veins.
class Map {
public:
    Map() = default;
    Map(Size size, const RoomSet& rock = {}) noexcept
        : size_(size), rooms_(RoomSet::all(size) - rock) {}

    Size size() const { return size_; }
    /// Every place in the cave that is not rock.
    const RoomSet& rooms() const { return rooms_; }
    RoomSet rock() const { return RoomSet::all(size_) - rooms_; }
    bool contains(Room room) const { return rooms_.contains(room); }

    /// The rooms of a vein, which are none if the cave lacks it. No two veins share a room, and a
    /// cave with n veins has the first n of `all_veins`.
    const RoomSet& vein(Vein floor) const { return veins_[ordinal(floor)]; }
    /// Makes `rooms` the vein with this floor.
    void lay(Vein floor, const RoomSet& rooms) { veins_[ordinal(floor)] = rooms; }
    /// The vein that the room belongs to, if any.
    std::optional<Vein> vein_in(Room room) const;

    /// The rooms that one step leads to.
    RoomSet beside(Room room) const { return RoomSet::adjacent_to(room) & rooms_; }
    RoomSet beside(const RoomSet& rooms) const { return rooms.neighbours() & rooms_; }

    /// The rooms straight ahead, as far as rock or the edge.
    RoomSet line(Room from, Direction direction) const;
    /// The rooms of one column, counted from 0.
    RoomSet column(int column) const;

    /// The rooms that a walk from `start` reaches, if it may enter only the `passable` rooms.
    RoomSet joined(Room start, const RoomSet& passable) const;

    friend bool operator==(const Map&, const Map&) = default;

private:
    Size size_;
    RoomSet rooms_;
    std::array<RoomSet, all_veins.size()> veins_{};
};

} // namespace lair
