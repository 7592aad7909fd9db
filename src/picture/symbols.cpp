#include "picture/symbols.hpp"

#include "lair/core/strings.hpp"
#include "lair/picture/map.hpp"
#include "lair/text/english.hpp"
#include "lair/text/words.hpp"
#include "picture/faces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace lair::picture {
namespace {

struct SymbolRow {
    Symbol symbol;
    std::string_view word;
    std::string_view sign; ///< where the word does not fit
    Pen pen;
    std::string_view brief;
    std::string_view meaning; ///< {0} is the hazard, and {1} where a warning comes from
    std::optional<Sprite> sprite{};
    std::string_view icon{}; ///< stands for the sprite in a legend, unless it speaks for itself
    std::optional<Tile> tile{};
};

// clang-format off
constexpr auto symbol_table = std::to_array<SymbolRow>({
    {Symbol::Count,         " 2 ",    "2",   badge(Ink::Breeze),  "unsolved",   "unsolved"},
    {Symbol::Settled,       "2",      "2",   plain(Ink::Settled), "solved",     "solved"},
    {Symbol::Overfull,      " 2×",    "2",   badge(Ink::Howl),    "too many",   "too many marks"},
    {Symbol::Howl,          " H ",    "H",   badge(Ink::Howl),    "howl",       "a monster is {1}"},
    {Symbol::Breeze,        "breeze", "~",   badge(Ink::Breeze),  "pit near",   "a pit is {1}"},
    {Symbol::Stench,        "stench", "!",   badge(Ink::Stench),  "by Wumpus",  "the Wumpus is next door"},
    {Symbol::Risk,          "25%",    "25",  bold(),              "risk",       "the risk of death"},
    {Symbol::Group,         "#1",     "1",   badge(Ink::Water),   "one clue",   "a clue and its rooms"},
    {Symbol::Suspect,       "?!",     "?!",  bold(Ink::Gem),      "suspect",    "danger is among these"},
    {Symbol::Deadly,        "death",  "!!",  bold(Ink::Danger),   "deadly",     "certainly deadly"},
    {Symbol::KnownSafe,     "safe",   "ok",  bold(Ink::Safe),     "no danger",  "shown to be safe"},
    {Symbol::Chosen,        "> ? <",  ">?<", bold(Ink::Advice),   "the hint",   "the room that is meant"},
    {Symbol::Wrong,         "wrong",  "×",   badge(Ink::Howl),    "your mark",  "your mark was wrong"},
    {Symbol::Right,         "✓",      "✓",   bold(Ink::Safe),     "good mark",  "your mark was right"},
    {Symbol::NoWumpus,      "no W",   "-",   faint,               "no Wumpus",  "an arrow found no Wumpus"},
    {Symbol::Monster,       " M ",    "M",   badge(Ink::Danger),  "monster",    "a monster",  Sprite::Monster, "", Tile::Monster},
    {Symbol::Pit,           " P ",    "P",   badge(Ink::Danger),  "pit",        "a pit",      Sprite::Pit, "○", Tile::Pit},
    {Symbol::Wumpus,        " W ",    "W",   badge(Ink::Stench),  "Wumpus",     "the Wumpus", Sprite::Wumpus, "", Tile::Wumpus},
    {Symbol::SlainWumpus,   "slain",  "w",   bold(Ink::Stench),   "Wumpus",     "the Wumpus, slain", Sprite::SlainWumpus},
    {Symbol::Lair,          "lair",   "L",   bold(Ink::Stench),   "it slept",   "where the Wumpus slept"},
    {Symbol::Gold,          " G ",    "G",   badge(Ink::Gold),    "gold",       "the gold",   Sprite::Gold, "", Tile::Gold},
    {Symbol::TakenGold,     "(gold)", "g",   plain(Ink::Gold),    "taken",      "where the gold lay"},
    {Symbol::MarkedMonster, "(M)",    "(M)", bold(),              "your mark",  "your mark: a monster", Sprite::Monster},
    {Symbol::MarkedPit,     "(pit)",  "(P)", bold(),              "your mark",  "your mark: a pit", Sprite::Pit, "○"},
    {Symbol::MarkedWumpus,  "(W)",    "(W)", bold(),              "your mark",  "your mark: the Wumpus", Sprite::Wumpus},
    {Symbol::MarkedUnsure,  "(?)",    "(?)", bold(Ink::Gold),     "unsure",     "your mark: unsure"},
    {Symbol::MarkedSafe,    "(ok)",   "(+)", bold(Ink::Safe),     "your mark",  "your mark: safe"},
    {Symbol::Water,         "water",  "wet", bold(Ink::Water),    "flooded",    "flooded: it tells nothing", Sprite::Water, "≈", Tile::Flood},
    {Symbol::Rock,          "▒▒▒",    "▒",   faint,               "rock",       "solid rock", Sprite::Rock, "▲", Tile::Rock},
    {Symbol::Gem,           "◆",      "◆",   bold(Ink::Gem),      "gem",        "a gem, in a safe room", Sprite::Gem, "◆", Tile::Gem},
    {Symbol::Player,        "@",      "@",   badge(Ink::Accent),  "you",        "you"},
    {Symbol::Safe,          "S",      "S",   plain(Ink::Settled), "safe",       "safe: no warning"},
    {Symbol::Unexplored,    "?",      "?",   faint,               "unexplored", "unexplored"},
    {Symbol::Fog,           "·",      "·",   faint,               "far",        "unexplored, further off"},
    {Symbol::Path,          "••",     "••",  plain(Ink::Accent),  "your path",  "the way that you went"},
    {Symbol::Tally,         "C=2",    "C2",  bold(),              "tally",      "column C holds two {0}s"},
    {Symbol::Cursor,        "[ ]",    "[ ]", bold(),              "cursor",     "the room that you look at"},
});
// clang-format on
static_assert(is_in_order(column_of(symbol_table, &SymbolRow::symbol)));

LegendEntry entry_of(const SymbolRow& row, const Rules& rules, int width) {
    const bool far = rules.twists.contains(Twist::Corners) || rules.twists.contains(Twist::Tunnels);
    return {sign_of(row.symbol, width), row.brief,
            fmt::format(fmt::runtime(row.meaning), text::words_of(rules.game).hazard,
                        far ? "in reach" : "next door"),
            row.symbol >= Symbol::Player, row.sprite};
}

bool can_show(const Rules& rules, Symbol symbol) {
    using enum Symbol;
    const auto among = [symbol](std::initializer_list<Symbol> all) {
        return std::ranges::count(all, symbol) > 0;
    };
    if (among({Count, Settled, Overfull, Howl, Breeze})) {
        return warnings_count(rules.twists) ? among({Count, Settled, Overfull})
                                            : symbol == warning_symbol(rules);
    }
    if (among({Stench, Pit, Wumpus, SlainWumpus, Lair, NoWumpus, MarkedPit, MarkedWumpus})) {
        return rules.has_wumpus();
    }
    if (among({Monster, Gold, TakenGold, MarkedMonster})) {
        return !rules.has_wumpus();
    }
    return rules.twisted() || !among({Gem, Water, Rock, Tally});
}

} // namespace

Span sign_of(Symbol symbol, int width) {
    const SymbolRow& row = symbol_table.at(ordinal(symbol));
    // A letter with a margin would crowd the player out of a narrow room.
    const int needed = text::width_of(row.word) + (row.word.starts_with(' ') ? 2 : 0);
    return {std::string(needed <= width ? row.word : row.sign), row.pen};
}

std::optional<Sprite> sprite_of(Symbol symbol, const Board& board, Look look) {
    const SymbolRow& row = symbol_table.at(ordinal(symbol));
    // Drawn in characters, a mark would pass for the thing, and rock would outweigh the signs.
    const bool drawn =
        look.full ? board.detail() != Detail::Tiny
                  : Size{8, 4}.fits_in(board.room_size()) && symbol < Symbol::MarkedMonster;
    return drawn ? row.sprite : std::nullopt;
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

Span vein_cue(Vein vein) {
    constexpr WordList<all_veins.size()> cues{"\"", "/", ":", "="};
    constexpr std::array inks{Ink::Moss, Ink::Water, Ink::Salt, Ink::Clay};
    return {std::string(cues.at(ordinal(vein))), plain(inks.at(ordinal(vein)))};
}

Span vein_sign(Vein vein) {
    const Span cue = vein_cue(vein);
    return {fmt::format("{0}{1}{0}", cue.text, spelling(vein)), {cue.pen.ink, Weight::Tint}};
}

Pen group_pen(int index) {
    constexpr std::array inks{Ink::Water, Ink::Gem, Ink::Stench, Ink::Advice, Ink::Breeze};
    return badge(inks.at(static_cast<std::size_t>(index) % inks.size()));
}

std::vector<LegendEntry> legend_for(const Scene& scene, const Board& board, Look look) {
    const Rules& rules = scene.known.rules;
    const View view{board, scene, moment_of(scene), look};
    std::set<Symbol> symbols;
    if (!scene.reveal) {
        symbols.insert(warnings_count(rules.twists) ? Symbol::Count : warning_symbol(rules));
    }
    if (!scene.reveal && scene.known.wumpus_lives() && !scene.known.walled_in) {
        symbols.insert(Symbol::Stench);
    }
    if (scene.reveal && board.detail() >= Detail::Words) {
        symbols.insert(Symbol::Path);
    }
    std::set<std::optional<Symbol>> pictured;
    for (const Room room : RoomSet::all(rules.size())) {
        const Face face = face_of(view, room);
        symbols.insert(face.symbols.begin(), face.symbols.end());
        pictured.insert(face.pictured);
    }
    std::vector<LegendEntry> legend;
    for (const SymbolRow& row : symbol_table) {
        if (symbols.contains(row.symbol)) {
            legend.push_back(entry_of(row, rules, board.sign_width()));
        } else if (pictured.contains(row.symbol) && look.full && !row.icon.empty()) {
            legend.emplace_back(entry_of(row, rules, 1)).symbol = {std::string(row.icon),
                                                                   bold(row.pen.ink)};
        }
    }
    return legend;
}

std::vector<LegendEntry> whole_legend(const Rules& rules) {
    constexpr int widest_word = 6;
    std::vector<LegendEntry> legend;
    for (const SymbolRow& row : symbol_table) {
        if (can_show(rules, row.symbol)) {
            LegendEntry& entry = legend.emplace_back(entry_of(row, rules, widest_word));
            if (trim(row.word) != row.sign) {
                entry.meaning.append("; in a small room, ") += row.sign;
            }
        }
    }
    return legend;
}

} // namespace lair::picture
