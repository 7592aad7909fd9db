#include "lair/picture/legend.hpp"

#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"
#include "picture/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lair::picture {
namespace {

/// A symbol, with the few words that the panel has space for. {where} stands for the rooms that a
/// warning is about.
struct Brief {
    Symbol symbol;
    std::string_view words;
};

/// What the panel explains, with the most important first. The player's own marks, and the signs
/// that come with a sentence of their own, such as those of a hint, are left to Help.
constexpr auto briefs = std::to_array<Brief>({
    {.symbol = Symbol::Count, .words = "{hazard}s, not all found"},
    {.symbol = Symbol::Settled, .words = "{hazard}s, all found"},
    {.symbol = Symbol::Howl, .words = "howl: a monster {where}"},
    {.symbol = Symbol::Breeze, .words = "pit {where}"},
    {.symbol = Symbol::Stench, .words = "Wumpus next door"},
    {.symbol = Symbol::Safe, .words = "safe: no warning"},
    {.symbol = Symbol::Unexplored, .words = "unexplored"},
    {.symbol = Symbol::Player, .words = "you"},
    {.symbol = Symbol::Monster, .words = "monster"},
    {.symbol = Symbol::Pit, .words = "pit"},
    {.symbol = Symbol::Wumpus, .words = "Wumpus"},
    {.symbol = Symbol::Gold, .words = "gold"},
    {.symbol = Symbol::Gem, .words = "gem"},
    {.symbol = Symbol::Water, .words = "flooded"},
    {.symbol = Symbol::Rock, .words = "rock"},
});

/// A symbol that has a sprite, with the caption that Help gives that sprite.
struct Caption {
    Symbol symbol;
    SpriteEntry entry;
};

constexpr auto captions = std::to_array<Caption>({
    {.symbol = Symbol::Player, .entry = {Sprite::Explorer, "you"}},
    {.symbol = Symbol::Monster, .entry = {Sprite::Monster, "monster"}},
    {.symbol = Symbol::Pit, .entry = {Sprite::Pit, "pit"}},
    {.symbol = Symbol::Wumpus, .entry = {Sprite::Wumpus, "Wumpus"}},
    {.symbol = Symbol::SlainWumpus, .entry = {Sprite::SlainWumpus, "slain"}},
    {.symbol = Symbol::Gold, .entry = {Sprite::Gold, "gold"}},
    {.symbol = Symbol::Gem, .entry = {Sprite::Gem, "gem"}},
    {.symbol = Symbol::Water, .entry = {Sprite::Water, "flood"}},
    {.symbol = Symbol::Rock, .entry = {Sprite::Rock, "rock"}},
});

/// Whether one of the twists makes a warning tell of more rooms than those next door.
bool some_twist_widens_warnings(Twists twists) {
    return std::ranges::any_of(twist_traits, [&](const TwistTraits& traits) {
        return twists.contains(traits.twist) && traits.further != nullptr;
    });
}

/// Puts this cave's words in the place of {hazard} and {where}.
std::string in_words_of(const Rules& rules, std::string_view meaning) {
    const std::string_view where =
        some_twist_widens_warnings(rules.twists) ? "in reach" : "next door";
    return fmt::format(fmt::runtime(meaning), fmt::arg("hazard", text::words_of(rules.game).hazard),
                       fmt::arg("where", where));
}

/// Whether the symbol can appear in a cave with these rules.
bool can_appear(Symbol symbol, const Rules& rules) {
    // A twisted cave need not have all of these, so each is looked for.
    switch (symbol) {
    case Symbol::Gem: return !rules.gems.empty();
    case Symbol::Water: return rules.floods > 0;
    case Symbol::Rock: return rules.rooms().size() < rules.size().area();
    case Symbol::Tally: return rules.twists.contains(Twist::Survey);
    default: break;
    }
    const bool counts = warnings_count(rules.twists);
    switch (symbol_rows()[ordinal(symbol)].found_in) {
    case FoundIn::AnyCave: return true;
    case FoundIn::MonstersCave: return !rules.has_wumpus();
    case FoundIn::WumpusCave: return rules.has_wumpus();
    case FoundIn::TwistedCave: return rules.twisted();
    case FoundIn::CaveWithCounts: return counts;
    case FoundIn::CaveWithHowls: return !counts && warning_symbol(rules) == Symbol::Howl;
    case FoundIn::CaveWithBreezes: return !counts && warning_symbol(rules) == Symbol::Breeze;
    }
    return false;
}

/// Whether the cave can show the symbol. A Wumpus that is walled in is never smelled.
bool can_be_met(Symbol symbol, const Knowledge& known) {
    const bool is_never_smelled = symbol == Symbol::Stench && known.walled_in;
    return can_appear(symbol, known.rules) && !is_never_smelled;
}

/// Whether this board usually draws the symbol as text, and not as a picture.
bool is_drawn_as_text(Symbol symbol, const Board& board, Look look) {
    if (symbol == Symbol::Player) {
        return !look.full || !board.holds().figure;
    }
    return !sprite_of(symbol, board, look);
}

} // namespace

std::vector<SignEntry> short_legend(const Knowledge& known, const Board& board, Look look) {
    std::vector<SignEntry> legend;
    for (const auto& [symbol, words] : briefs) {
        if (can_be_met(symbol, known) && is_drawn_as_text(symbol, board, look)) {
            legend.push_back({.sign = sign_of(symbol, board.holds().sign_width),
                              .meaning = in_words_of(known.rules, words)});
        }
    }
    return legend;
}

std::vector<SignEntry> all_signs(const Knowledge& known) {
    const Rules& rules = known.rules;
    constexpr int widest_word = 6;
    std::vector<SignEntry> signs;
    for (const SymbolRow& row : symbol_rows()) {
        // A tag's sign depends on the look, so Help explains it apart from these.
        if (row.symbol == Symbol::Tag || !can_be_met(row.symbol, known)) {
            continue;
        }
        const Span word = sign_of(row.symbol, widest_word);
        const Span short_sign = short_sign_of(row.symbol);
        std::string meaning = in_words_of(rules, row.meaning);
        if (trim(word.text) != short_sign.text) {
            meaning += "; in a small room, " + short_sign.text;
        }
        signs.push_back({.sign = word, .meaning = meaning});
    }
    return signs;
}

std::vector<SpriteEntry> all_sprites(const Rules& rules) {
    std::vector<SpriteEntry> sprites;
    for (const Caption& caption : captions) {
        if (can_appear(caption.symbol, rules)) {
            sprites.push_back(caption.entry);
        }
    }
    return sprites;
}

} // namespace lair::picture
