#include "picture/symbols.hpp"

#include "lair/core/strings.hpp"
#include "lair/picture/map.hpp"
#include "picture/faces.hpp"

#include <algorithm>
#include <array>

namespace lair::picture {
namespace {

struct SymbolRow {
    Symbol symbol;
    std::string_view word;
    std::string_view sign; ///< where the word does not fit
    Pen pen;
    std::string_view brief;
    std::string_view meaning;
    std::optional<Sprite> sprite{};
    std::optional<Tile> tile{};
};

// clang-format off
/// In the order of a legend.
constexpr auto symbol_table = std::to_array<SymbolRow>({
    {Symbol::Player,        " @ ",    "@",   badge(Ink::Accent), "you",        "you"},
    {Symbol::Safe,          "S",      "S",   faint,              "safe",       "safe: no warning here"},
    {Symbol::Howl,          "H",      "H",   badge(Ink::Howl),   "howl",       "howl: a monster in reach"},
    {Symbol::Breeze,        "breeze", "~",   badge(Ink::Breeze), "a pit",      "a pit is in reach"},
    {Symbol::Stench,        "stench", "!",   badge(Ink::Stench), "Wumpus",     "the Wumpus is next door"},
    {Symbol::Risk,          "25%",    "25",  bold(),             "% risk",     "the chance in 100 of death"},
    {Symbol::Unexplored,    "?",      "?",   faint,              "unexplored", "unexplored, and a step away"},
    {Symbol::Monster,       "M",      "M",   badge(Ink::Danger), "monster",    "a monster",            Sprite::Monster, Tile::Monster},
    {Symbol::Pit,           "P",      "P",   badge(Ink::Danger), "pit",        "a pit",                Sprite::Pit, Tile::Pit},
    {Symbol::Wumpus,        "W",      "W",   badge(Ink::Stench), "Wumpus",     "the Wumpus",           Sprite::Wumpus, Tile::Wumpus},
    {Symbol::SlainWumpus,   "w",      "w",   plain(Ink::Stench), "slain",      "the Wumpus, slain",    Sprite::SlainWumpus},
    {Symbol::Lair,          "lair",   "L",   bold(Ink::Stench),  "it slept",   "where the Wumpus slept"},
    {Symbol::Gold,          "G",      "G",   badge(Ink::Gold),   "gold",       "the gold",             Sprite::Gold, Tile::Gold},
    {Symbol::TakenGold,     "(gold)", "g",   plain(Ink::Gold),   "taken",      "where the gold lay"},
    {Symbol::Gem,           "◆",      "◆",   bold(Ink::Gem),     "gem",        "a gem, in a safe room", Sprite::Gem, Tile::Gem},
    {Symbol::Water,         "water",  "wet", bold(Ink::Water),   "flooded",    "flooded: it tells nothing", Sprite::Water, Tile::Flood},
    {Symbol::Rock,          "X",      "X",   faint,              "rock",       "rock: no room",        Sprite::Rock, Tile::Rock},
    {Symbol::KnownSafe,     "safe",   "ok",  bold(Ink::Safe),    "no danger",  "shown to be safe"},
    {Symbol::Chosen,        "> ? <",  ">?<",  bold(Ink::Advice),  "the hint",   "the room that a hint means"},
    {Symbol::NoWumpus,      "no W",   "-",   faint,              "missed",     "an arrow flew through it"},
    {Symbol::MarkedMonster, "(M)",    "(M)", bold(Ink::Danger),  "your mark",  "your mark: a monster"},
    {Symbol::MarkedPit,     "(pit)",  "(P)", bold(Ink::Danger),  "your mark",  "your mark: a pit"},
    {Symbol::MarkedWumpus,  "(W)",    "(W)", bold(Ink::Stench),  "your mark",  "your mark: the Wumpus"},
    {Symbol::MarkedUnsure,  "(?)",    "(?)", bold(Ink::Gold),    "unsure",     "your mark: unsure"},
    {Symbol::MarkedSafe,    "(ok)",   "(+)", bold(Ink::Safe),    "your mark",  "your mark: safe"},
    {Symbol::Path,          "••",     "••",  plain(Ink::Accent), "your path",  "the way that you went"},
    {Symbol::Fog,           "·",      "·",   faint,              "far",        "unexplored, and further off"},
    {Symbol::Tally,         "C=2",    "C2",  bold(),             "tally",      "column C holds 2 hazards"},
    {Symbol::Group,         "#1",     "1",   badge(Ink::Plain),  "proof",      "a proof's first group of rooms"},
    {Symbol::Hatching,      "+=×:",   "+=×:", faint,             "hatching",   "safe, the hint, danger, a clue"},
    {Symbol::Cursor,        "[ ]",    "[ ]", badge(Ink::Plain),  "cursor",     "the room that you look at"},
});
// clang-format on

const SymbolRow& row_of(Symbol symbol) {
    return *std::ranges::find(symbol_table, symbol, &SymbolRow::symbol);
}

LegendEntry entry_of(const SymbolRow& row, Detail detail) {
    const Symbol symbol = row.symbol;
    // A warning's short sign needs its name more than its meaning.
    const bool shortened =
        detail < Detail::Words && (symbol == Symbol::Breeze || symbol == Symbol::Stench);
    return {sign_of(symbol, detail), shortened ? row.word : row.brief, std::string(row.meaning),
            symbol == Symbol::Player || symbol == Symbol::Safe || symbol == Symbol::Unexplored};
}

bool can_show(const Rules& rules, Symbol symbol) {
    using enum Symbol;
    constexpr EnumSet<Symbol> of_monsters{Howl, Monster, Gold, TakenGold, MarkedMonster};
    constexpr EnumSet<Symbol> of_wumpus{Breeze, Stench,   Pit,       Wumpus,      SlainWumpus,
                                        Lair,   NoWumpus, MarkedPit, MarkedWumpus};
    constexpr EnumSet<Symbol> of_twists{Gem, Water, Rock, Tally};
    return !(rules.has_wumpus() ? of_monsters : of_wumpus).contains(symbol) &&
           (rules.twisted() || !of_twists.contains(symbol));
}

} // namespace

Span sign_of(Symbol symbol, Detail detail) {
    const SymbolRow& row = row_of(symbol);
    return {std::string(detail >= Detail::Words ? row.word : row.sign), row.pen};
}

std::optional<Sprite> sprite_of(Symbol symbol) {
    return row_of(symbol).sprite;
}

bool has_sprites(const Board& board, Look look) {
    return board.detail() >= (look.full ? Detail::Signs : Detail::Words);
}

Symbol warning_symbol(const Rules& rules) {
    return rules.traits().hazard == Tile::Pit ? Symbol::Breeze : Symbol::Howl;
}

std::optional<Symbol> symbol_of(Tile tile) {
    const auto* const row = std::ranges::find(symbol_table, std::optional(tile), &SymbolRow::tile);
    return row == symbol_table.end() ? std::nullopt : std::optional(row->symbol);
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

Ink ink_of(Sprite sprite) {
    const auto* const row =
        std::ranges::find(symbol_table, std::optional(sprite), &SymbolRow::sprite);
    return row == symbol_table.end() ? Ink::Plain : row->pen.ink;
}

std::vector<LegendEntry> legend_for(const Scene& scene, const Board& board, Look look) {
    const Rules& rules = scene.known.rules;
    const Moment moment = moment_of(scene);
    std::vector<std::optional<Symbol>> symbols{Symbol::Player, Symbol::Safe, warning_symbol(rules),
                                               rules.has_wumpus() ? std::optional(Symbol::Stench)
                                                                  : std::nullopt};
    if (!scene.reveal) {
        symbols.emplace_back(scene.odds ? Symbol::Risk : Symbol::Unexplored);
    } else if (board.detail() != Detail::Tiny) {
        symbols.emplace_back(Symbol::Path);
    }
    for (const Room room : RoomSet::all(rules.size())) {
        // A picture speaks for itself, but the rules of gems and water are worth a line.
        if (const auto thing = thing_in(scene, moment, room);
            thing && (!has_sprites(board, look) || !sprite_of(*thing) || thing == Symbol::Gem ||
                      thing == Symbol::Water)) {
            symbols.push_back(thing);
        }
        if (!scene.reveal && !scene.known.visited.contains(room)) {
            symbols.push_back(symbol_of(scene.marks[room], rules));
        }
    }
    std::vector<LegendEntry> legend;
    for (const SymbolRow& row : symbol_table) {
        if (std::ranges::count(symbols, std::optional(row.symbol)) > 0) {
            legend.push_back(entry_of(row, board.detail()));
        }
    }
    return legend;
}

std::vector<LegendEntry> whole_legend(const Rules& rules, Detail detail) {
    std::vector<LegendEntry> legend;
    for (const SymbolRow& row : symbol_table) {
        if (can_show(rules, row.symbol)) {
            LegendEntry& entry = legend.emplace_back(entry_of(row, detail));
            if (trim(entry.symbol.text) != row.sign) {
                entry.meaning.append("; in a small room, ") += row.sign;
            }
        }
    }
    return legend;
}

} // namespace lair::picture
