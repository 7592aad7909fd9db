#include "picture/faces.hpp"

#include "lair/text/english.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lair::picture {
namespace {

/// The hazards among these rooms that the player has marked or found.
int accounted_for(const Scene& scene, const RoomSet& rooms) {
    return (rooms & placed_hazards(scene.marks, scene.known)).size();
}

Span hazard_warning(const Scene& scene, Detail detail, Room room) {
    const Rules& rules = scene.known.rules;
    Span sign = sign_of(warning_symbol(rules), detail);
    if (warnings_count(rules.twists)) {
        const int count = scene.known.warnings_in(room).hazard;
        // Only a stench needs the space that the gap takes.
        const bool gap =
            detail >= Detail::Words || (detail == Detail::Signs && !rules.has_wumpus());
        sign.text += fmt::format("{}{}", gap ? " " : "", count);
        if (accounted_for(scene, rules.reach(room)) == count) {
            sign.pen = faint;
        }
    }
    return sign;
}

Span odds_sign(Chance risk, Detail detail) {
    std::string figure = text::percent(risk);
    if (detail == Detail::Tiny) {
        figure.pop_back();
    }
    if (risk == 0 || risk == 1) {
        return {figure, bold(risk == 0 ? Ink::Safe : Ink::Danger)};
    }
    return {figure, bold(risk >= 0.5 ? Ink::Howl : Ink::Plain)};
}

} // namespace

std::vector<Line> warning_lines(const Scene& scene, Detail detail, Room room) {
    const Warnings warnings = scene.known.warnings_in(room);
    Line signs;
    if (warnings.hazard > 0) {
        signs.push_back(hazard_warning(scene, detail, room));
    }
    if (warnings.stench) {
        signs.push_back(sign_of(Symbol::Stench, detail));
    }
    if (signs.empty()) {
        signs.push_back(sign_of(warnings.flooded ? Symbol::Water : Symbol::Safe, detail));
    }
    if (detail >= Detail::Words && signs.size() == 2) {
        return {{signs.front()}, {signs.back()}};
    }
    return {signs};
}

Line notes_on(const Scene& scene, Detail detail, Room room) {
    const Knowledge& known = scene.known;
    Line notes;
    if (scene.odds && rooms_with_odds(known).contains(room)) {
        notes.push_back(odds_sign(scene.odds->risk(room), detail));
    } else if (scene.lit.safe.contains(room) || known.cleared.contains(room)) {
        notes.push_back(sign_of(Symbol::KnownSafe, detail));
    } else if (scene.lit.chosen.contains(room)) {
        notes.push_back(sign_of(Symbol::Chosen, detail));
    }
    if (const auto mark = symbol_of(scene.marks[room], known.rules)) {
        notes.push_back(sign_of(*mark, detail));
    }
    if (notes.empty() && known.wumpus_lives() && known.missed.contains(room)) {
        notes.push_back(sign_of(Symbol::NoWumpus, detail));
    }
    return notes;
}

std::optional<Span> group_tag(const text::Spotlight& lit, Detail detail, Room room) {
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < lit.groups.size(); ++i) {
        if (lit.groups[i].warning == room || lit.groups[i].rooms.contains(room)) {
            numbers.push_back(i + 1);
        }
    }
    if (numbers.empty()) {
        return std::nullopt;
    }
    return Span{fmt::format("{}{}", detail == Detail::Tiny ? "" : "#", fmt::join(numbers, ",")),
                badge(Ink::Plain)};
}

Span tally_sign(const Scene& scene, const Tally& tally) {
    const int count = tally.hazards;
    const RoomSet& rooms = tally.rooms;
    const Ink ink = sign_of(warning_symbol(scene.known.rules), Detail::Tiny).pen.ink;
    const bool cited = std::ranges::any_of(scene.lit.groups, [&](const text::Group& group) {
        return !group.warning && group.rooms.within(rooms);
    });
    if (cited) {
        return {std::to_string(count), badge(ink)};
    }
    return {std::to_string(count), accounted_for(scene, rooms) == count ? faint : bold(ink)};
}

} // namespace lair::picture
