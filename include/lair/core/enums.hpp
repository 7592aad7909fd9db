// Enums as words and as sets, and variants as cases that the compiler checks.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <variant>

namespace lair {

template <std::size_t Count>
using WordList = std::array<std::string_view, Count>;

/// Specialise with the words in the order of the enumerators. Stored files contain these words,
/// so a released spelling never changes.
template <typename Enum>
inline constexpr WordList<0> spellings{};

/// The place of a value in a table that has a row for each enumerator.
template <typename Enum>
constexpr std::size_t ordinal(Enum value) {
    return static_cast<std::size_t>(value);
}

/// One member of each row of such a table.
template <typename Row, std::size_t Count, typename Value>
constexpr auto column_of(const std::array<Row, Count>& table, Value Row::*member) {
    std::array<Value, Count> column{};
    std::ranges::transform(table, column.begin(), member);
    return column;
}

/// Whether each value stands at its ordinal.
constexpr bool is_in_order(const auto& values) {
    return std::ranges::all_of(values, [&](auto value) { return values[ordinal(value)] == value; });
}

template <typename Enum>
constexpr std::string_view spelling(Enum value) {
    return spellings<Enum>.at(ordinal(value));
}

template <typename Enum>
constexpr std::optional<Enum> from_spelling(std::string_view word) {
    for (std::size_t i = 0; i < spellings<Enum>.size(); ++i) {
        if (spellings<Enum>[i] == word) {
            return static_cast<Enum>(i);
        }
    }
    return std::nullopt;
}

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

template <typename... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};

/// Calls the one of `cases` that takes what the variant holds. If there is none, it does not
/// compile.
template <typename Variant, typename... Cases>
auto match(Variant&& variant, Cases... cases) {
    return std::visit(Overloaded<Cases...>{cases...}, std::forward<Variant>(variant));
}

} // namespace lair
