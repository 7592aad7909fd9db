// Sets of rooms as bits, so that "every room beside these" is a few shifts.
#pragma once

#include "lair/core/room.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace lair {

/// Each room of the largest cave has a slot, which is its bit in a RoomSet or its place in a
/// PerRoom.
inline constexpr auto room_slots = static_cast<std::size_t>(largest_cave.area());

/// Rooms are numbered column by column (A1, A2, ... B1), the same in a cave of any size.
constexpr std::size_t slot_of(Room room) {
    assert(largest_cave.contains(room));
    const int slot = room.column * largest_cave.height + room.row;
    return static_cast<std::size_t>(slot);
}

constexpr Room room_in_slot(std::size_t slot) {
    const auto number = static_cast<int>(slot);
    return {number / largest_cave.height, number % largest_cave.height};
}

/// Counts the bits that are set, by summing them in pairs, then in fours, then in bytes. The last
/// multiplication adds all the bytes into the top one. std::popcount gives the same result, but GCC
/// makes it a library call unless the build names its processor. Those calls take a third of the
/// time of generating an Expedition's caves.
constexpr int count_bits(std::uint64_t bits) {
    const std::uint64_t pairs = bits - (bits >> 1U & 0x5555555555555555U);
    const std::uint64_t fours = (pairs & 0x3333333333333333U) + (pairs >> 2U & 0x3333333333333333U);
    const std::uint64_t bytes = (fours + (fours >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
    return static_cast<int>(bytes * 0x0101010101010101U >> 56U);
}

/// A value for every room.
template <typename Value>
class PerRoom {
public:
    constexpr Value& operator[](Room room) { return values_[slot_of(room)]; }
    constexpr const Value& operator[](Room room) const { return values_[slot_of(room)]; }

    friend constexpr bool operator==(const PerRoom&, const PerRoom&) = default;

private:
    std::array<Value, room_slots> values_{};
};

/// A set of rooms. `a | b` is the union, `a & b` the intersection, and `a - b` the rooms of `a`
/// that are not in `b`. A loop over a set meets its rooms in the order of their slots.
class RoomSet {
    // These private parts come first, since Clang needs them ahead of the constexpr operators.
    using Word = std::uint64_t;
    static constexpr std::size_t word_bits = 64;

    static constexpr std::size_t word_count = 4;
    static_assert(room_slots <= word_count * word_bits);

    /// The room's bit, within the word that holds it.
    static constexpr Word bit(Room room) { return Word{1} << (slot_of(room) % word_bits); }

    /// Applies a bitwise operation to two sets, word by word.
    template <typename Operation>
    static constexpr RoomSet combine(const RoomSet& a, const RoomSet& b, Operation operation) {
        RoomSet result;
        result.words_ = {operation(a.words_[0], b.words_[0]), operation(a.words_[1], b.words_[1]),
                         operation(a.words_[2], b.words_[2]), operation(a.words_[3], b.words_[3])};
        return result;
    }

public:
    class Iterator;
    /// An Iterator equals this once it has no rooms left.
    struct End {};

    constexpr RoomSet() = default;

    constexpr RoomSet(std::initializer_list<Room> rooms) {
        for (const Room room : rooms) {
            insert(room);
        }
    }

    /// Every room of a cave.
    static RoomSet all(Size size);
    /// The rooms that share a wall with `room`, in the largest cave.
    static const RoomSet& adjacent_to(Room room);
    /// The rooms that share a wall with any of these, in the largest cave.
    RoomSet neighbours() const;

    constexpr void insert(Room room) { words_[slot_of(room) / word_bits] |= bit(room); }
    constexpr void erase(Room room) { words_[slot_of(room) / word_bits] &= ~bit(room); }

    /// Any place may be asked about, even one outside the largest cave.
    constexpr bool contains(Room room) const {
        return largest_cave.contains(room) && (words_[slot_of(room) / word_bits] & bit(room)) != 0;
    }

    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    /// Whether the two sets share a room.
    constexpr bool meets(const RoomSet& other) const { return !(*this & other).empty(); }
    /// Whether every room of this set is also in `other`.
    constexpr bool within(const RoomSet& other) const { return (*this - other).empty(); }

    constexpr int size() const {
        int count = 0;
        for (const Word word : words_) {
            if (word != 0) { // A small cave leaves most words empty.
                count += count_bits(word);
            }
        }
        return count;
    }

    /// The room with the lowest slot. The set must not be empty.
    constexpr Room front() const {
        assert(!empty());
        std::size_t word = 0;
        while (word + 1 < words_.size() && words_[word] == 0) {
            ++word;
        }
        return room_in_slot(word * word_bits +
                            static_cast<std::size_t>(std::countr_zero(words_[word])));
    }

    constexpr Iterator begin() const;
    static constexpr End end() { return {}; }

    constexpr RoomSet& operator|=(const RoomSet& other) { return *this = *this | other; }
    constexpr RoomSet& operator&=(const RoomSet& other) { return *this = *this & other; }
    constexpr RoomSet& operator-=(const RoomSet& other) { return *this = *this - other; }

    friend constexpr RoomSet operator|(const RoomSet& a, const RoomSet& b) {
        return combine(a, b, [](Word x, Word y) { return x | y; });
    }
    friend constexpr RoomSet operator&(const RoomSet& a, const RoomSet& b) {
        return combine(a, b, [](Word x, Word y) { return x & y; });
    }
    friend constexpr RoomSet operator-(const RoomSet& a, const RoomSet& b) {
        return combine(a, b, [](Word x, Word y) { return x & ~y; });
    }
    friend constexpr bool operator==(const RoomSet&, const RoomSet&) = default;

private:
    /// Moves each room to the slot that is `slots` lower (back) or higher (on). `slots` is from 1
    /// to 63.
    RoomSet shifted_back(std::size_t slots) const;
    RoomSet shifted_on(std::size_t slots) const;

    std::array<Word, word_count> words_{};
};

/// Walks a copy of the set, so a loop may change the set that it walks.
class RoomSet::Iterator {
public:
    constexpr explicit Iterator(const RoomSet& rooms) : left_(rooms.words_) { skip_empty_words(); }

    constexpr Room operator*() const {
        return room_in_slot(word_ * word_bits +
                            static_cast<std::size_t>(std::countr_zero(left_[word_])));
    }

    constexpr Iterator& operator++() {
        left_[word_] &= left_[word_] - 1; // clears the lowest bit
        skip_empty_words();
        return *this;
    }

    constexpr bool operator==(End /*end*/) const { return word_ == left_.size(); }

private:
    constexpr void skip_empty_words() {
        while (word_ < left_.size() && left_[word_] == 0) {
            ++word_;
        }
    }

    std::array<Word, word_count> left_; ///< These are the rooms that the loop has yet to pass.
    std::size_t word_ = 0;              ///< This is the first word that still holds a room.
};

constexpr RoomSet::Iterator RoomSet::begin() const {
    return Iterator(*this);
}

} // namespace lair
