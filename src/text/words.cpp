#include "lair/text/words.hpp"

#include "lair/assets.hpp"
#include "lair/core/strings.hpp"

#include <cstddef>

namespace lair::text {
namespace {

constexpr GameWords monsters_words{
    .title = "Monsters' World",
    .pitch = "Find the gold, and heed the howls.",
    .hazard = "monster",
    .warning = "howl",
    .warned = "You just heard a howl. Be careful!",
    .silent = "You are in a safe room. Don't worry!",
    .bumped = "You hit the wall. Try another move!",
    .letters = "wsad",
    .rules = assets::help_monsters,
};

constexpr GameWords wumpus_words{
    .title = "Hunt the Wumpus",
    .pitch = "One beast, one arrow, many pits.",
    .hazard = "pit",
    .warning = "breeze",
    .warned = "You feel a breeze.",
    .silent = "The air is still and clean.",
    .bumped = "You bump into a wall.",
    .letters = "udlr",
    .rules = assets::help_wumpus,
};

} // namespace

const GameWords& words_of(GameId game) {
    switch (game) {
    case GameId::Monsters: return monsters_words;
    case GameId::Wumpus: break;
    }
    return wumpus_words;
}

std::optional<Direction> direction_of(char letter, std::string_view letters) {
    const std::size_t place = letters.find(lower(letter));
    if (place == std::string_view::npos) {
        return std::nullopt;
    }
    return all_directions.at(place);
}

} // namespace lair::text
