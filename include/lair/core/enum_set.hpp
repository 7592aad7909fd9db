// A set of the values of a small enum.
#pragma once

#include "lair/core/spelling.hpp"

#include <initializer_list>

namespace lair {

template <typename Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;

    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) {
            insert(value);
        }
    }

    constexpr void insert(Enum value) { bits_ |= bit(value); }
    constexpr void erase(Enum value) { bits_ &= ~bit(value); }
    constexpr bool contains(Enum value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }

    friend constexpr bool operator==(EnumSet, EnumSet) = default;

private:
    static constexpr unsigned bit(Enum value) { return 1U << ordinal(value); }

    unsigned bits_ = 0;
};

} // namespace lair
