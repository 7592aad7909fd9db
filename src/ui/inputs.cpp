#include "lair/ui/inputs.hpp"

#include "lair/core/enums.hpp"
#include "lair/text/words.hpp"

#include <algorithm>
#include <cctype>
#include <map>

namespace lair::ui {
namespace {

bool belongs(const Key& key, Family family, const Letters& letters) {
    const auto direction = letters.direction_of(key);
    const char* const character = std::get_if<char>(&key);
    switch (family) {
    case Family::Arrows: return direction.has_value();
    case Family::UpDown: return direction == Direction::Up || direction == Direction::Down;
    case Family::LeftRight: return direction == Direction::Left || direction == Direction::Right;
    case Family::Shooting: return is(key, 'f') || is(key, letters.shoot());
    case Family::AnyLetter: return character != nullptr && std::islower(*character) != 0;
    case Family::Typing: break;
    }
    return (character != nullptr && std::isdigit(*character) != 0) || is(key, Special::Backspace) ||
           std::holds_alternative<Paste>(key);
}

std::string family_name(Family family) {
    switch (family) {
    case Family::UpDown: return "↑↓";
    case Family::LeftRight: return "←→";
    case Family::Shooting: return "f";
    case Family::Arrows: return "arrows";
    case Family::Typing:
    case Family::AnyLetter: break;
    }
    return "";
}

} // namespace

Letters Letters::in_cave(KeyScheme scheme, GameId game, Mode mode) {
    if (scheme == KeyScheme::Own && !traits_of(mode).kind.has_doors()) {
        return Letters(std::string(text::words_of(game).letters));
    }
    return Letters(scheme == KeyScheme::Vi ? "kjhl" : "wsad");
}

Letters Letters::in_menus(const Settings& settings) {
    Letters letters = in_cave(settings.style.keys, settings.game, Mode::Classic);
    for (const GameId game : all_games) {
        if (game != settings.game) {
            letters.letters_ += in_cave(settings.style.keys, game, Mode::Classic).letters_;
        }
    }
    return letters;
}

std::optional<Direction> Letters::direction_of(const Key& key) const {
    if (const auto* character = std::get_if<char>(&key)) {
        const auto place = (letters_ + "8246").find(*character);
        if (place != std::string::npos) {
            return all_directions.at(place % all_directions.size());
        }
    }
    const auto* arrow = std::get_if<Direction>(&key);
    return arrow != nullptr ? std::optional(*arrow) : std::nullopt;
}

char Letters::shoot() const {
    return letters_ == text::words_of(GameId::Wumpus).letters ? text::shoot_letter : 'f';
}

bool triggers(const Key& key, const Input& input, const Letters& letters) {
    return std::ranges::any_of(input.also, [&](char other) { return is(key, other); }) ||
           match(
               input.key, [&](Family family) { return belongs(key, family, letters); },
               [&](auto single) { return is(key, single); });
}

std::string key_name(const Input& input) {
    const std::map<Special, std::string> names{
        {Special::Escape, "Esc"}, {Special::Tab, "Tab"}, {Special::Enter, "Enter"}};
    return match(
        input.key, [](char key) { return key == ' ' ? std::string("Space") : std::string{key}; },
        [&](Special key) { return names.contains(key) ? names.at(key) : ""; },
        [](Family family) { return family_name(family); });
}

} // namespace lair::ui
