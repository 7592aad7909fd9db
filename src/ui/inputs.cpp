#include "lair/ui/inputs.hpp"

#include "lair/core/enums.hpp"
#include "lair/text/words.hpp"

#include <algorithm>
#include <cctype>

namespace lair::ui {
namespace {

// Each of these names up, down, left and right, in that order.
constexpr std::string_view wasd_letters = "wsad";
constexpr std::string_view vi_letters = "kjhl";
constexpr std::string_view number_pad = "8246";

/// This key shoots under every scheme, so it is the one that Help and the lessons teach.
constexpr char taught_shoot_letter = 'f';

bool is_letter(const Key& key) {
    const char* const character = std::get_if<char>(&key);
    return character != nullptr && std::islower(*character) != 0;
}

bool is_digit(const Key& key) {
    const char* const character = std::get_if<char>(&key);
    return character != nullptr && std::isdigit(*character) != 0;
}

bool belongs(const Key& key, Family family, const Letters& letters) {
    const auto direction = letters.direction_of(key);
    switch (family) {
    case Family::Arrows: return direction.has_value();
    case Family::UpDown: return direction == Direction::Up || direction == Direction::Down;
    case Family::LeftRight: return direction == Direction::Left || direction == Direction::Right;
    case Family::Shooting: return is(key, taught_shoot_letter) || is(key, letters.shoot());
    case Family::AnyLetter: return is_letter(key);
    case Family::Typing: break;
    }
    return is_digit(key) || is(key, Special::Backspace) || std::holds_alternative<Paste>(key);
}

std::string name_of_key(char character) {
    if (character == ' ') {
        return "Space";
    }
    return {character};
}

/// Only the special keys that the key bar shows have a name.
std::string name_of_key(Special special) {
    switch (special) {
    case Special::Escape: return "Esc";
    case Special::Tab: return "Tab";
    case Special::Enter: return "Enter";
    default: return "";
    }
}

std::string name_of_key(Family family) {
    switch (family) {
    case Family::UpDown: return "↑↓";
    case Family::LeftRight: return "←→";
    case Family::Shooting: return {taught_shoot_letter};
    case Family::Arrows: return "arrows";
    case Family::Typing:
    case Family::AnyLetter: break;
    }
    return "";
}

} // namespace

Letters Letters::in_cave(KeyScheme scheme, GameId game, Mode mode) {
    if (scheme == KeyScheme::Vi) {
        return Letters(std::string(vi_letters));
    }
    if (scheme == KeyScheme::Wasd || traits_of(mode).kind.has_doors()) {
        return Letters(std::string(wasd_letters));
    }
    return Letters(std::string(text::words_of(game).letters));
}

Letters Letters::in_menus(const Settings& settings) {
    // The last game's letters go first, because direction_of() takes the first match.
    const KeyScheme scheme = settings.style.keys;
    Letters letters = in_cave(scheme, settings.game, Mode::Classic);
    for (const GameId game : all_games) {
        if (game != settings.game) {
            letters.letters_ += in_cave(scheme, game, Mode::Classic).letters_;
        }
    }
    return letters;
}

std::optional<Direction> Letters::direction_of(const Key& key) const {
    if (const auto* arrow = std::get_if<Direction>(&key)) {
        return *arrow;
    }
    const auto* character = std::get_if<char>(&key);
    if (character == nullptr) {
        return std::nullopt;
    }
    const std::string moving_keys = letters_ + std::string(number_pad);
    const std::size_t place = moving_keys.find(*character);
    if (place == std::string::npos) {
        return std::nullopt;
    }
    // The keys come in fours, each in the order of all_directions.
    return all_directions.at(place % all_directions.size());
}

char Letters::shoot() const {
    const bool are_wumpus_letters = letters_ == text::words_of(GameId::Wumpus).letters;
    return are_wumpus_letters ? text::shoot_letter : taught_shoot_letter;
}

bool triggers(const Key& key, const Input& input, const Letters& letters) {
    const auto is_pressed = [&key](char character) { return is(key, character); };
    if (std::ranges::any_of(input.also, is_pressed)) {
        return true;
    }
    if (const auto* family = std::get_if<Family>(&input.key)) {
        return belongs(key, *family, letters);
    }
    if (const auto* special = std::get_if<Special>(&input.key)) {
        return is(key, *special);
    }
    return is_pressed(std::get<char>(input.key));
}

std::string key_name(const Input& input) {
    return std::visit([](auto key) { return name_of_key(key); }, input.key);
}

} // namespace lair::ui
