// Makes the legends that explain the map, from the same table of symbols that the map is drawn
// from.
#include "lair/core/strings.hpp"
#include "lair/picture/map.hpp"
#include "lair/text/words.hpp"
#include "picture/faces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace lair::picture {
namespace {

/// Whether one of the twists makes a warning tell of more rooms than those next door.
bool some_twist_widens_warnings(Twists twists) {
    return std::ranges::any_of(twist_traits, [&](const TwistTraits& traits) {
        return twists.contains(traits.twist) && traits.further != nullptr;
    });
}

/// The entry that explains a symbol, in the words of this game, beside the given sign.
LegendEntry entry_for(const SymbolRow& row, const Span& sign, const Rules& rules) {
    const std::string_view where =
        some_twist_widens_warnings(rules.twists) ? "in reach" : "next door";
    const std::string meaning = fmt::format(fmt::runtime(row.meaning),
                                            fmt::arg("hazard", text::words_of(rules.game).hazard),
                                            fmt::arg("where", where));
    return {.symbol = sign,
            .brief = row.brief,
            .meaning = meaning,
            .obvious = row.obvious,
            .sprite = row.sprite};
}

/// Whether the symbol can appear in a cave with these rules.
bool can_appear(const SymbolRow& row, const Rules& rules) {
    const bool counts = warnings_count(rules.twists);
    switch (row.found_in) {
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

/// The warnings that the next step may bring. The legend explains them before the first appears.
std::set<Symbol> warnings_to_come(const Knowledge& known) {
    std::set<Symbol> warnings;
    if (warnings_count(known.rules.twists)) {
        warnings.insert(Symbol::Count);
    } else {
        warnings.insert(warning_symbol(known.rules));
    }
    if (known.wumpus_lives() && !known.walled_in) {
        warnings.insert(Symbol::Stench);
    }
    return warnings;
}

} // namespace

std::vector<LegendEntry> legend_for(const Scene& scene, const Board& board, Look look) {
    const Rules& rules = scene.known.rules;

    // 1. Start with what no room shows: the warnings to come, or at the end the player's path.
    std::set<Symbol> as_signs;
    if (!scene.reveal) {
        as_signs = warnings_to_come(scene.known);
    } else if (board.detail() >= Detail::Words) {
        as_signs.insert(Symbol::Path);
    }

    // 2. Add what the rooms show, as signs or as sprites.
    std::set<Symbol> as_sprites;
    const View view{.board = board, .scene = scene, .moment = moment_of(scene), .look = look};
    for (const Room room : RoomSet::all(rules.size())) {
        const Face face = face_of(view, room);
        as_signs.insert(face.symbols.begin(), face.symbols.end());
        if (face.pictured) {
            as_sprites.insert(*face.pictured);
        }
    }

    // 3. Explain them in the table's order. A sprite is explained only if it has an icon.
    std::vector<LegendEntry> legend;
    for (const SymbolRow& row : symbol_rows()) {
        if (as_signs.contains(row.symbol)) {
            legend.push_back(entry_for(row, sign_of(row.symbol, board.sign_width()), rules));
        } else if (as_sprites.contains(row.symbol) && look.full && !row.icon.empty()) {
            const Span icon{std::string(row.icon), bold(row.pen.ink)};
            legend.push_back(entry_for(row, icon, rules));
        }
    }
    return legend;
}

std::vector<LegendEntry> whole_legend(const Rules& rules) {
    constexpr int widest_word = 6;
    std::vector<LegendEntry> legend;
    for (const SymbolRow& row : symbol_rows()) {
        if (!can_appear(row, rules)) {
            continue;
        }
        const Span word = sign_of(row.symbol, widest_word);
        const Span short_sign = short_sign_of(row.symbol);
        LegendEntry entry = entry_for(row, word, rules);
        if (trim(word.text) != short_sign.text) {
            entry.meaning += "; in a small room, " + short_sign.text;
        }
        legend.push_back(entry);
    }
    return legend;
}

} // namespace lair::picture
