// Random numbers that are the same under every compiler and standard library.
#pragma once

#include "lair/core/room_set.hpp"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <ranges>

namespace lair {

using Seed = std::uint64_t;

/// The SplitMix64 generator. Classic seeds keep their caves for good, so this must never change.
class Random {
public:
    constexpr explicit Random(Seed seed) : state_(seed) {}

    /// Draws 64 random bits. The constants and the shifts are those that define SplitMix64.
    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31U);
    }

    /// Draws a number from 0 to bound - 1, each with the same chance.
    constexpr int below(int bound) {
        assert(bound > 0);
        const auto range = static_cast<std::uint64_t>(bound);
        // The 2^64 possible draws do not divide evenly by `range`. The few that are left over would
        // favour some results, so they are drawn again. Unsigned, 0 - range is 2^64 - range.
        const std::uint64_t left_over = (0 - range) % range;
        std::uint64_t draw = next();
        while (draw < left_over) {
            draw = next();
        }
        return static_cast<int>(draw % range);
    }

    /// Returns true with a chance of one in `times`.
    constexpr bool one_in(int times) { return below(times) == 0; }

    /// Draws one of the rooms, of which there must be at least one.
    constexpr Room one_of(const RoomSet& rooms) {
        auto room = rooms.begin();
        for (int skip = below(rooms.size()); skip > 0; --skip) {
            ++room;
        }
        return *room;
    }

    /// Draws one element of a list that is not empty.
    constexpr auto one_of(const std::ranges::random_access_range auto& list) {
        const int index = below(static_cast<int>(list.size()));
        return list[static_cast<std::size_t>(index)];
    }

private:
    std::uint64_t state_;
};

} // namespace lair
