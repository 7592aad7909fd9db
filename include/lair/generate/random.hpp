// Random numbers that are the same under every compiler and standard library.
#pragma once

#include "lair/core/room_set.hpp"

#include <cstdint>
#include <ranges>

namespace lair {

using Seed = std::uint64_t;

/// The SplitMix64 generator. Classic seeds keep their caves for good, so this must never change.
class Random {
public:
    constexpr explicit Random(Seed seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31U;
    }

    /// From 0 to bound - 1, evenly: draws that would favour the low numbers are thrown back.
    constexpr int below(int bound) {
        assert(bound > 0);
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t uneven = (0 - range) % range;
        std::uint64_t draw = next();
        while (draw < uneven) {
            draw = next();
        }
        return static_cast<int>(draw % range);
    }

    constexpr Room one_of(const RoomSet& rooms) {
        auto room = rooms.begin();
        for (int skip = below(rooms.size()); skip > 0; --skip) {
            ++room;
        }
        return *room;
    }

    constexpr auto one_of(const std::ranges::random_access_range auto& list) {
        return list[static_cast<std::size_t>(below(static_cast<int>(list.size())))];
    }

private:
    std::uint64_t state_;
};

} // namespace lair
