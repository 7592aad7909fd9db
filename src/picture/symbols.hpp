// The one table of the map's symbols. The rooms, the panel's legend and the help all read it.
//
// A symbol is one thing that the map can say about a room. Its sign is the text that says it: a
// word where there is space, and a short sign where there is not. Some symbols have a sprite too.
#pragma once

#include "lair/core/action.hpp"
#include "lair/picture/art.hpp"
#include "lair/picture/board.hpp"
#include "lair/picture/tags.hpp"
#include "picture/signs.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace lair::picture {

/// A legend lists the symbols in this order. The table in symbols.cpp says what each means.
enum class Symbol {
    // Warnings. The first three are for a count, which is a warning with a number. They say that
    // the player has found or marked too few, just enough, or too many of its hazards.
    Count,
    Settled,
    Overfull,
    Howl,
    Breeze,
    Stench,
    // What the odds, a hint or the end of the game say about a room
    Risk,
    Tag,
    Group,
    Deadly,
    KnownSafe,
    Chosen,
    Wrong,
    Right,
    NoWumpus,
    NoPit,
    // Hazards and goals
    Monster,
    Pit,
    Wumpus,
    SlainWumpus,
    WumpusBed,
    Gold,
    TakenGold,
    // The player's marks
    MarkedMonster,
    MarkedPit,
    MarkedWumpus,
    MarkedUnsure,
    MarkedSafe,
    // What else a twisted cave holds
    Water,
    Rock,
    Gem,
    // Symbols that hardly need explaining
    Player,
    Safe,
    Unexplored,
    Fog,
    Tally,
    Cursor,
};

/// The caves in which a symbol can appear.
enum class FoundIn {
    AnyCave,
    MonstersCave,
    WumpusCave,
    TwistedCave,
    CaveWithCounts,  ///< A warning says how many hazards it is about.
    CaveWithHowls,   ///< A warning is a howl, without a number.
    CaveWithBreezes, ///< A warning is a breeze, without a number.
};

/// All that there is to know about a symbol.
struct SymbolRow {
    Symbol symbol;
    /// The sign for a room that is wide enough. {count} stands for a warning's number.
    std::string_view word;
    /// The sign for a room in which the word does not fit.
    std::string_view short_sign;
    Pen pen;
    FoundIn found_in;
    /// The meaning as a phrase. {hazard} stands for the game's hazard, and {where} for the rooms
    /// that a warning is about.
    std::string_view meaning;
    /// What a room holds when it shows this symbol.
    std::optional<Tile> tile{};
    /// What the full look draws in place of the sign, in a room that is large enough.
    std::optional<Sprite> sprite{};
    /// Whether the plain look draws the sprite too. It does not for rock or water, which would
    /// draw the eye from the signs.
    bool sprite_in_plain_look = false;
};

/// A row for each symbol, in the order of a legend.
std::span<const SymbolRow> symbol_rows();

/// The number that a legend shows in the sign of a warning that counts.
inline constexpr int example_count = 2;

/// The symbol's word if that fits in `width` columns, and otherwise its short sign. `count` takes
/// the place of {count}, in the signs that have it.
Span sign_of(Symbol symbol, int width, int count = example_count);

/// The symbol's sign in the smallest of rooms.
Span short_sign_of(Symbol symbol);

/// All the forms of the symbol's sign, in a room whose words may have `width` columns.
Sign forms_of(Symbol symbol, int width, int count);

/// Whether there are more tags than shapes, so that each has a number in place of a shape.
bool are_numbered(std::span<const Tag> tags);

/// The badge that stands at the clue of `tag`, which is one of `tags`.
Span label_of(const Tag& tag, std::span<const Tag> tags, Look look);

/// The sign that each open room of the clue wears.
Span room_sign_of(const Tag& tag, std::span<const Tag> tags, Look look);

bool is_player_sign(const Span& sign);

/// The sprite that is drawn in place of the symbol's sign, if it has one and the rooms have space.
std::optional<Sprite> sprite_of(Symbol symbol, const Board& board, Look look);

/// The ink of a sprite in the plain look, which is that of the first symbol that it stands for.
Ink ink_of(Sprite sprite);

/// A vein is a group of rooms with a floor of their own, such as moss. Its cue is the character at
/// each side of those rooms, which tells the veins apart without colour.
Span vein_cue(Vein vein);

/// The symbol for a warning without a number: a howl or a breeze.
Symbol warning_symbol(const Rules& rules);

/// The symbol for what a room holds. An empty room has none.
std::optional<Symbol> symbol_of(Tile tile);

/// The symbol for a player's mark. Mark::None has none.
std::optional<Symbol> symbol_of(Mark mark, const Rules& rules);

} // namespace lair::picture
