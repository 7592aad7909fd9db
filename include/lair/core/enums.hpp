// Enums as words and as sets, and variants as cases that the compiler checks.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

namespace lair {

template <std::size_t Count>
using WordList = std::array<std::string_view, Count>;

/// The words for an enum's values. An enum that is read or written specialises this, with its words
/// in the order of its enumerators. Stored files contain them, so a released word never changes.
template <typename Enum>
inline constexpr WordList<0> spellings{};

/// The index of a value, counted from 0, in a table that has a row for each enumerator.
template <typename Enum>
constexpr std::size_t ordinal(Enum value) {
    return static_cast<std::size_t>(value);
}

/// Collects one member from each row of a table: `column_of(twist_traits, &TwistTraits::word)`.
template <typename Row, std::size_t Count, typename Value>
constexpr auto column_of(const std::array<Row, Count>& table, Value Row::*member) {
    std::array<Value, Count> column{};
    std::ranges::transform(table, column.begin(), member);
    return column;
}

/// Whether the values are an enum's first, second, third and so on. A table whose rows are in that
/// order can be indexed by ordinal().
constexpr bool is_in_order(const auto& values) {
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (ordinal(values[place]) != place) {
            return false;
        }
    }
    return true;
}

/// The word for a value, as files and commands spell it.
template <typename Enum>
constexpr std::string_view spelling(Enum value) {
    return spellings<Enum>.at(ordinal(value));
}

/// The value that is spelled exactly as `word`, if there is one.
template <typename Enum>
constexpr std::optional<Enum> from_spelling(std::string_view word) {
    for (std::size_t i = 0; i < spellings<Enum>.size(); ++i) {
        if (spellings<Enum>[i] == word) {
            return static_cast<Enum>(i);
        }
    }
    return std::nullopt;
}

/// A set of an enum's values, held as one bit for each.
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

/// Joins several lambdas into one object, which has all their call operators as overloads.
template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

/// Calls whichever of `cases` takes the type that the variant holds. The call does not compile
/// unless there is a case for every type that the variant can hold.
template <typename Variant, typename... Cases>
auto match(Variant&& variant, Cases... cases) {
    return std::visit(Overloaded<Cases...>{cases...}, std::forward<Variant>(variant));
}

} // namespace lair
