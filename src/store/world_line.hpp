// Cuts one line of a world file into words and symbols. This is the first step from a text to a
// cave; lair/store/world_file.hpp lists them all.
//
// People separate rooms by spaces, by commas or by nothing, and spreadsheets add quotes and blank
// cells. What a line means is not known yet, so it is kept in three forms. For `"P",,0M # top`:
//
//     words           P  0M
//     symbols         P  0  M
//     filled_cells    yes  no  yes
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace lair::store {

struct WorldLine {
    std::size_t number = 0; ///< The first line of a file has the number 1.
    /// The pieces between the separators, as they were written. A blank line or a comment has none.
    std::vector<std::string> words{};
    /// The characters of all the words. A character that is not ASCII is several bytes long.
    std::vector<std::string> symbols{};
    /// For each cell between commas, semicolons or tabs, this says whether anything is in it.
    std::vector<bool> filled_cells{};
};

using WorldLines = std::vector<WorldLine>;

inline constexpr std::string_view comment_sign = "#";

/// Cuts up what stands before the line's comment.
WorldLine cut_line(std::size_t number, std::string_view text);

/// Cuts up a line as if # were a symbol like any other.
WorldLine cut_whole_line(std::size_t number, std::string_view text);

/// Puts the words of a line together again, with `between` between them.
std::string join_words(const WorldLine& line, std::string_view between);

/// Cuts UTF-8 into its characters. A byte that is not valid counts as a character.
std::vector<std::string> characters_of(std::string_view text);

template <typename Words>
bool is_among(std::string_view word, const Words& words) {
    return std::ranges::find(words, word) != words.end();
}

} // namespace lair::store
