#include "lair/ui/inputs.hpp"

#include "lair/core/enums.hpp"
#include "lair/text/words.hpp"

#include <algorithm>
#include <cctype>
#include <map>

namespace lair::ui {
namespace {

/// Keys that work together.
enum class Family { Arrows, UpDown, LeftRight, Shooting, Typing, AnyLetter };

using Trigger = std::variant<char, Special, Family>;

struct InputRow {
    Input input;
    Trigger key;
    std::string_view label;
    std::string_view meaning{};
    std::string_view also{}; ///< more characters that do the same
};

// clang-format off
constexpr std::array input_table = std::to_array<InputRow>({
    {Input::Walk, Family::Arrows, "move", "a step. A held key stops before any risk"},
    {Input::Explore, Special::Tab, "explore", "enter every room that silence shows safe"},
    {Input::Shoot, Family::Shooting, "shoot", "aim with a direction; Enter shoots, Esc cancels"},
    {Input::Descend, 'n', "go on", "leave a cave that is won", ">"},
    {Input::Throw, 't', "throw", "throw a stone at the cursor, to hear if danger is there"},
    {Input::Mark, 'm', "mark", "mark a room deadly (it then asks first), unsure or ok"},
    {Input::Hint, 'i', "hint", "a hint; again for more. With the cursor: why that room?"},
    {Input::Odds, 'o', "odds", "show or hide the risk of each room"},
    {Input::Look, 'x', "look", "open a cursor; Enter walks there through visited rooms"},
    {Input::Pause, Special::Escape, "menu", "clear a hint, go to the menu, or give up"},
    {Input::ClearHint, Special::Escape, "clear"},
    {Input::Fumble, Family::AnyLetter, ""},

    {Input::Point, Family::Arrows, "point"},
    {Input::WalkThere, Special::Enter, "walk"},
    {Input::MarkThere, Special::Enter, ""},
    {Input::ThrowThere, Special::Enter, ""},
    {Input::Why, 'i', "why"},
    {Input::CloseCursor, Special::Escape, "back", "", "x"},
    {Input::Aim, Family::Arrows, "aim"},
    {Input::Loose, Special::Enter, "shoot"},

    {Input::FirstDoor, '1', "safe door"},
    {Input::SecondDoor, '2', "rich door"},
    {Input::ClimbOut, 'c', "climb out", "at the doors: end the run, and keep the score"},
    {Input::GoOn, 'n', "go on", "", " >"},
    {Input::NewGame, 'n', "new game", "after a cave: go on, or play another. So does Space", " "},
    {Input::Retry, 't', "try again", "after a cave: the same one again, unranked"},
    {Input::Review, 'v', "review", "after a cave: each move with its odds and its verdict"},
    {Input::Menu, Special::Escape, "menu"},

    {Input::JumpToThought, Family::LeftRight, "key moves", "in the review: the moves that took thought", " "},
    {Input::StepThrough, Family::UpDown, "every move", "in the review: every move into the unknown"},
    {Input::First, Special::Home, ""},
    {Input::Last, Special::End, ""},
    {Input::CloseReview, Special::Escape, "close", "", "v"},

    {Input::Select, Family::UpDown, "select"},
    {Input::SelectSide, Family::LeftRight, "select"},
    {Input::Change, Family::LeftRight, "change"},
    {Input::Choose, Special::Enter, "choose", "", " "},
    {Input::Start, Special::Enter, "start"},
    {Input::Type, Family::Typing, ""},
    {Input::Scroll, Family::UpDown, "scroll"},
    {Input::TurnPage, Family::LeftRight, "turn the page"},
    {Input::ClosePage, Special::Enter, "", "", "? "},
    {Input::Back, Special::Escape, "back"},
    {Input::Yes, 'y', ""},
    {Input::No, 'n', ""},
    {Input::PlayOn, 'p', ""},
    {Input::ToMenu, 'm', ""},
    {Input::GiveUp, 'g', "give up"},

    {Input::More, ' ', "more"},
    {Input::Help, '?', "help"},
    {Input::Quit, 'q', "quit", "quit; the game is kept"},
});
// clang-format on

const InputRow& row_of(Input input) {
    return *std::ranges::find(input_table, input, &InputRow::input);
}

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

std::string family_name(Family family, const Letters& letters) {
    switch (family) {
    case Family::UpDown: return "↑↓";
    case Family::LeftRight: return "←→";
    case Family::Shooting: return {letters.shoot()};
    case Family::Arrows: return "arrows";
    case Family::Typing:
    case Family::AnyLetter: break;
    }
    return "";
}

std::string special_name(Special key) {
    const std::map<Special, std::string> names{
        {Special::Escape, "Esc"}, {Special::Tab, "Tab"}, {Special::Enter, "Enter"}};
    return names.contains(key) ? names.at(key) : "";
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

bool triggers(const Key& key, Input input, const Letters& letters) {
    const InputRow& row = row_of(input);
    return std::ranges::any_of(row.also, [&](char other) { return is(key, other); }) ||
           match(
               row.key, [&](Family family) { return belongs(key, family, letters); },
               [&](auto single) { return is(key, single); });
}

std::string key_name(Input input, const Letters& letters) {
    return match(
        row_of(input).key,
        [](char key) { return key == ' ' ? std::string("Space") : std::string{key}; },
        [](Special key) { return special_name(key); },
        [&](Family family) { return family_name(family, letters); });
}

std::string_view label_of(Input input) {
    return row_of(input).label;
}

std::string_view meaning_of(Input input) {
    return row_of(input).meaning;
}

} // namespace lair::ui
