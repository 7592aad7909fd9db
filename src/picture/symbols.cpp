#include "picture/symbols.hpp"

#include "lair/picture/map.hpp"
#include "lair/text/english.hpp"
#include "lair/text/wrapping.hpp"

#include <fmt/format.h>

#include <array>

namespace lair::picture {
namespace {

// clang-format off
constexpr auto symbol_table = std::to_array<SymbolRow>({
    {.symbol = Symbol::Count, .word = " {count} ", .short_sign = "{count}",
     .pen = badge(Ink::Water), .found_in = FoundIn::CaveWithCounts,
     .meaning = "that many {hazard}s are {where}, and not all are found"},

    {.symbol = Symbol::Settled, .word = "{count}", .short_sign = "{count}",
     .pen = plain(Ink::Settled), .found_in = FoundIn::CaveWithCounts,
     .meaning = "that many {hazard}s are {where}, all found or marked"},

    {.symbol = Symbol::Overfull, .word = " {count}×", .short_sign = "{count}×",
     .pen = badge(Ink::Howl), .found_in = FoundIn::CaveWithCounts,
     .meaning = "a number with too many marks in reach"},

    {.symbol = Symbol::Howl, .word = " H ", .short_sign = "H",
     .pen = badge(Ink::Howl), .found_in = FoundIn::CaveWithHowls,
     .meaning = "a monster is {where}"},

    {.symbol = Symbol::Breeze, .word = "breeze", .short_sign = "~",
     .pen = badge(Ink::Breeze), .found_in = FoundIn::CaveWithBreezes,
     .meaning = "a pit is {where}"},

    {.symbol = Symbol::Stench, .word = "stench", .short_sign = "!",
     .pen = badge(Ink::Stench), .found_in = FoundIn::WumpusCave,
     .meaning = "the Wumpus is next door"},

    {.symbol = Symbol::Risk, .word = "25%", .short_sign = "25",
     .pen = bold(), .found_in = FoundIn::AnyCave,
     .meaning = "the risk of death"},

    {.symbol = Symbol::Tag, .word = "●", .short_sign = "●",
     .pen = bold(Ink::Accent), .found_in = FoundIn::AnyCave,
     .meaning = "a tag: a clue and its open rooms wear the same shape"},

    {.symbol = Symbol::Group, .word = "#1", .short_sign = "#1",
     .pen = badge(Ink::Gem), .found_in = FoundIn::AnyCave,
     .meaning = "a clue of a long proof; its open rooms wear its number"},

    {.symbol = Symbol::Deadly, .word = "death", .short_sign = "!!",
     .pen = badge(Ink::Danger), .found_in = FoundIn::AnyCave,
     .meaning = "certainly deadly"},

    {.symbol = Symbol::KnownSafe, .word = "safe", .short_sign = "ok",
     .pen = badge(Ink::Safe), .found_in = FoundIn::AnyCave,
     .meaning = "shown to be safe"},

    {.symbol = Symbol::Chosen, .word = "this", .short_sign = "▸",
     .pen = badge(Ink::Advice), .found_in = FoundIn::AnyCave,
     .meaning = "the room that the message means"},

    {.symbol = Symbol::Wrong, .word = "×", .short_sign = "×",
     .pen = badge(Ink::Howl), .found_in = FoundIn::AnyCave,
     .meaning = "your mark was wrong"},

    {.symbol = Symbol::Right, .word = "✓", .short_sign = "✓",
     .pen = badge(Ink::Safe), .found_in = FoundIn::AnyCave,
     .meaning = "your mark was right"},

    {.symbol = Symbol::NoWumpus, .word = "no W", .short_sign = "-",
     .pen = faint, .found_in = FoundIn::WumpusCave,
     .meaning = "an arrow found no Wumpus"},

    {.symbol = Symbol::NoPit, .word = "no P", .short_sign = "o",
     .pen = plain(Ink::Safe), .found_in = FoundIn::WumpusCave,
     .meaning = "no pit, but the Wumpus may be there"},

    {.symbol = Symbol::Monster, .word = " M ", .short_sign = "M",
     .pen = badge(Ink::Danger), .found_in = FoundIn::MonstersCave,
     .meaning = "a monster",
     .tile = Tile::Monster, .sprite = Sprite::Monster, .sprite_in_plain_look = true},

    {.symbol = Symbol::Pit, .word = " P ", .short_sign = "P",
     .pen = badge(Ink::Danger), .found_in = FoundIn::WumpusCave,
     .meaning = "a pit",
     .tile = Tile::Pit, .sprite = Sprite::Pit, .sprite_in_plain_look = true},

    {.symbol = Symbol::Wumpus, .word = " W ", .short_sign = "W",
     .pen = badge(Ink::Stench), .found_in = FoundIn::WumpusCave,
     .meaning = "the Wumpus",
     .tile = Tile::Wumpus, .sprite = Sprite::Wumpus, .sprite_in_plain_look = true},

    {.symbol = Symbol::SlainWumpus, .word = "slain", .short_sign = "w",
     .pen = bold(Ink::Stench), .found_in = FoundIn::WumpusCave,
     .meaning = "the Wumpus, slain",
     .sprite = Sprite::SlainWumpus, .sprite_in_plain_look = true},

    {.symbol = Symbol::WumpusBed, .word = "lair", .short_sign = "L",
     .pen = bold(Ink::Stench), .found_in = FoundIn::WumpusCave,
     .meaning = "where the Wumpus slept"},

    {.symbol = Symbol::Gold, .word = " G ", .short_sign = "G",
     .pen = badge(Ink::Gold), .found_in = FoundIn::MonstersCave,
     .meaning = "the gold",
     .tile = Tile::Gold, .sprite = Sprite::Gold, .sprite_in_plain_look = true},

    {.symbol = Symbol::TakenGold, .word = "(gold)", .short_sign = "g",
     .pen = plain(Ink::Gold), .found_in = FoundIn::MonstersCave,
     .meaning = "where the gold lay"},

    {.symbol = Symbol::MarkedMonster, .word = "(M)", .short_sign = "(M)",
     .pen = badge(Ink::Plain), .found_in = FoundIn::MonstersCave,
     .meaning = "your mark: a monster"},

    {.symbol = Symbol::MarkedPit, .word = "(pit)", .short_sign = "(P)",
     .pen = badge(Ink::Plain), .found_in = FoundIn::WumpusCave,
     .meaning = "your mark: a pit"},

    {.symbol = Symbol::MarkedWumpus, .word = "(W)", .short_sign = "(W)",
     .pen = badge(Ink::Plain), .found_in = FoundIn::WumpusCave,
     .meaning = "your mark: the Wumpus"},

    {.symbol = Symbol::MarkedUnsure, .word = "(?)", .short_sign = "(?)",
     .pen = badge(Ink::Gold), .found_in = FoundIn::AnyCave,
     .meaning = "your mark: unsure"},

    {.symbol = Symbol::MarkedSafe, .word = "(ok)", .short_sign = "(+)",
     .pen = badge(Ink::Safe), .found_in = FoundIn::AnyCave,
     .meaning = "your mark: safe"},

    {.symbol = Symbol::Water, .word = "water", .short_sign = "wet",
     .pen = bold(Ink::Water), .found_in = FoundIn::TwistedCave,
     .meaning = "flooded: it tells nothing",
     .tile = Tile::Flood, .sprite = Sprite::Water},

    {.symbol = Symbol::Rock, .word = "▒▒▒", .short_sign = "▒",
     .pen = faint, .found_in = FoundIn::TwistedCave,
     .meaning = "solid rock",
     .tile = Tile::Rock, .sprite = Sprite::Rock},

    {.symbol = Symbol::Gem, .word = "◆", .short_sign = "◆",
     .pen = bold(Ink::Gem), .found_in = FoundIn::TwistedCave,
     .meaning = "a gem, in a safe room",
     .tile = Tile::Gem, .sprite = Sprite::Gem},

    {.symbol = Symbol::Player, .word = "@", .short_sign = "@",
     .pen = badge(Ink::Accent), .found_in = FoundIn::AnyCave,
     .meaning = "you"},

    {.symbol = Symbol::Safe, .word = "S", .short_sign = "S",
     .pen = plain(Ink::Settled), .found_in = FoundIn::AnyCave,
     .meaning = "safe: no warning"},

    {.symbol = Symbol::Unexplored, .word = "?", .short_sign = "?",
     .pen = faint, .found_in = FoundIn::AnyCave,
     .meaning = "unexplored"},

    {.symbol = Symbol::Fog, .word = "·", .short_sign = "·",
     .pen = faint, .found_in = FoundIn::AnyCave,
     .meaning = "unexplored, further off"},

    {.symbol = Symbol::Tally, .word = "C=2", .short_sign = "C2",
     .pen = bold(), .found_in = FoundIn::TwistedCave,
     .meaning = "column C has two {hazard}s left to find"},

    {.symbol = Symbol::Cursor, .word = "[ ]", .short_sign = "[ ]",
     .pen = badge(Ink::Advice), .found_in = FoundIn::AnyCave,
     .meaning = "the room that you look at"},
});
// clang-format on
static_assert(is_in_order(column_of(symbol_table, &SymbolRow::symbol)));

const SymbolRow& row_of(Symbol symbol) {
    return symbol_table.at(ordinal(symbol));
}

/// The text of a sign, with the number in place of any {count}.
std::string with_count(std::string_view sign, int count) {
    return fmt::format(fmt::runtime(sign), fmt::arg("count", count));
}

/// How wide a room must be to show the symbol's word. A count is measured as one digit, so that all
/// the counts on a map have the same form.
int width_needed_for_word(const SymbolRow& row) {
    const int width = text::width_of(with_count(row.word, example_count));
    // A word such as " H " is only a padded letter, so it is used only if the player's sign fits
    // beside it.
    constexpr int space_for_the_player = 1;
    const bool is_padded = row.word.starts_with(' ');
    return is_padded ? width + space_for_the_player : width;
}

} // namespace

std::span<const SymbolRow> symbol_rows() {
    return symbol_table;
}

Span sign_of(Symbol symbol, int width, int count) {
    const SymbolRow& row = row_of(symbol);
    const std::string_view sign = width_needed_for_word(row) <= width ? row.word : row.short_sign;
    return {with_count(sign, count), row.pen};
}

Span short_sign_of(Symbol symbol) {
    const SymbolRow& row = row_of(symbol);
    return {with_count(row.short_sign, example_count), row.pen};
}

Sign forms_of(Symbol symbol, int width, int count) {
    const SymbolRow& row = row_of(symbol);
    const std::string narrow = with_count(row.short_sign, count);
    const bool is_in_brackets = narrow.starts_with('(');
    return {.usual = sign_of(symbol, width, count).text,
            .narrow = narrow,
            .bare = is_in_brackets ? narrow.substr(1, 1) : narrow,
            .pen = row.pen};
}

bool are_numbered(std::span<const Tag> tags) {
    return std::ssize(tags) > tag_shapes;
}

Span label_of(const Tag& tag, std::span<const Tag> tags, Look look) {
    if (are_numbered(tags)) {
        return {fmt::format("#{}", tag.shape + 1), group_pen(tag.shape)};
    }
    const Span sign = tag_sign(tag.shape, look);
    return {sign.text, badge(sign.pen.ink)};
}

Span room_sign_of(const Tag& tag, std::span<const Tag> tags, Look look) {
    if (are_numbered(tags)) {
        return {std::to_string(tag.shape + 1), group_pen(tag.shape)};
    }
    // In the plain look only a badge has a colour.
    const bool needs_badge = !look.full && look.color;
    return needs_badge ? label_of(tag, tags, look) : tag_sign(tag.shape, look);
}

bool is_player_sign(const Span& sign) {
    return sign.text == row_of(Symbol::Player).short_sign;
}

std::optional<Sprite> sprite_of(Symbol symbol, const Board& board, Look look) {
    const SymbolRow& row = row_of(symbol);
    const RoomHolds& holds = board.holds();
    const bool is_drawn =
        look.full ? holds.sprites : holds.plain_sprites && row.sprite_in_plain_look;
    return is_drawn ? row.sprite : std::nullopt;
}

Ink ink_of(Sprite sprite) {
    for (const SymbolRow& row : symbol_table) {
        if (row.sprite == sprite) {
            return row.pen.ink;
        }
    }
    return Ink::Plain;
}

Span vein_cue(Vein vein) {
    switch (vein) {
    case Vein::Moss: return {"\"", plain(Ink::Moss)};
    case Vein::Ice: return {"/", plain(Ink::Water)};
    case Vein::Salt: return {":", plain(Ink::Salt)};
    case Vein::Clay: return {"=", plain(Ink::Clay)};
    }
    return {};
}

Span vein_sign(Vein vein) {
    const Span cue = vein_cue(vein);
    return {fmt::format("{0}{1}{0}", cue.text, spelling(vein)), {cue.pen.ink, Weight::Tint}};
}

Pen group_pen(int index) {
    // A proof with more groups than there are inks starts again with the first.
    constexpr std::array inks{Ink::Water, Ink::Gem, Ink::Stench, Ink::Advice, Ink::Breeze};
    return badge(inks.at(static_cast<std::size_t>(index) % inks.size()));
}

Pen tally_pen(int found_or_marked, int hazards) {
    if (found_or_marked > hazards) {
        return row_of(Symbol::Overfull).pen;
    }
    if (found_or_marked == hazards) {
        return faint;
    }
    return bold(Ink::Breeze);
}

Symbol warning_symbol(const Rules& rules) {
    return rules.traits().hazard == Tile::Pit ? Symbol::Breeze : Symbol::Howl;
}

std::optional<Symbol> symbol_of(Tile tile) {
    for (const SymbolRow& row : symbol_table) {
        if (row.tile == tile) {
            return row.symbol;
        }
    }
    return std::nullopt;
}

std::optional<Symbol> symbol_of(Mark mark, const Rules& rules) {
    switch (mark) {
    case Mark::Hazard:
        return rules.traits().hazard == Tile::Pit ? Symbol::MarkedPit : Symbol::MarkedMonster;
    case Mark::Wumpus: return Symbol::MarkedWumpus;
    case Mark::Unsure: return Symbol::MarkedUnsure;
    case Mark::Safe: return Symbol::MarkedSafe;
    case Mark::None: break;
    }
    return std::nullopt;
}

} // namespace lair::picture
