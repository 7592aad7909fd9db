// One fixed spelling for each value of an enum, shared by the command line and the stored files.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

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

} // namespace lair
