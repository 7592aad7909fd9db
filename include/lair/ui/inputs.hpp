// Every input that a screen can take, by name: the key that triggers it, and its label on the key
// bar, which is the bottom row of the window. A screen binds the inputs that it takes, and
// key_help.hpp has those that Help explains.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/key.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace lair::ui {

/// A group of keys, any of which triggers an input. The handler is told which one was pressed.
enum class Family {
    Arrows,    ///< any key that names a direction
    UpDown,    ///< any key for up or down
    LeftRight, ///< any key for left or right
    Shooting,  ///< `f`, and also `s` where that letter does not move the player
    Typing,    ///< a digit, Backspace or a paste
    AnyLetter,
};

struct Input {
    std::variant<char, Special, Family> key;
    /// The word on the key bar. An input without one stays off the bar.
    std::string_view label{};
    /// Each of these characters triggers the input too.
    std::string_view also{};

    friend bool operator==(const Input&, const Input&) = default;
};

namespace input {

// In a cave
inline constexpr Input walk{Family::Arrows, "move"};
inline constexpr Input explore{Special::Tab, "explore"};
inline constexpr Input shoot{Family::Shooting, "shoot"};
inline constexpr Input descend{.key = 'n', .label = "go on", .also = ">"};
inline constexpr Input throw_stone{'t', "throw"};
inline constexpr Input mark{'m', "mark"};
/// Enters the other rooms of each count whose hazards are all found or marked.
inline constexpr Input chord{'c', "clear"};
inline constexpr Input hint{'i', "hint"};
inline constexpr Input odds{'o', "odds"};
inline constexpr Input look{'x', "look"};
inline constexpr Input pause{Special::Escape, "menu"};
/// A letter that means nothing, which costs a step in Monsters' World.
inline constexpr Input fumble{Family::AnyLetter};

// While pointing at a room with the cursor, or aiming the arrow
inline constexpr Input point{Family::Arrows, "point"};
inline constexpr Input walk_there{Special::Enter, "walk"};
inline constexpr Input chord_there{Special::Enter, "clear"};
inline constexpr Input aim_there{Special::Enter, "aim"};
inline constexpr Input use_cursor{Special::Enter};
/// On a clue, the key that marks a room pins the clue's tag to the map, or unpins it.
inline constexpr Input pin{'m', "pin"};
inline constexpr Input unpin{'m', "unpin"};
inline constexpr Input why{'i', "why"};
inline constexpr Input close_cursor{.key = Special::Escape, .label = "back", .also = "x"};
inline constexpr Input aim{Family::Arrows, "aim"};
inline constexpr Input release_arrow{Special::Enter, "shoot"};

// At the doors, and after a cave
inline constexpr Input first_door{'1'};
inline constexpr Input second_door{'2'};
inline constexpr Input climb_out{'c', "climb out"};
inline constexpr Input go_on{.key = 'n', .label = "go on", .also = " >"};
inline constexpr Input new_game{.key = 'n', .label = "new game", .also = " "};
inline constexpr Input retry{'t', "try again"};
inline constexpr Input review{'v', "review"};
inline constexpr Input menu{Special::Escape, "menu"};

// In the review
inline constexpr Input jump_to_thought{.key = Family::LeftRight, .label = "key moves", .also = " "};
inline constexpr Input step_through{Family::UpDown, "every move"};
inline constexpr Input first{Special::Home};
inline constexpr Input last{Special::End};
inline constexpr Input close_review{.key = Special::Escape, .label = "close", .also = "v"};

// In menus, questions and pages
inline constexpr Input select{Family::UpDown, "select"};
inline constexpr Input select_side{Family::LeftRight, "select"};
inline constexpr Input change_rank{Family::UpDown, "rank"};
inline constexpr Input open_review{.key = Special::Enter, .label = "review", .also = "v"};
inline constexpr Input change{Family::LeftRight, "change"};
inline constexpr Input choose{.key = Special::Enter, .label = "choose", .also = " "};
inline constexpr Input start{Special::Enter, "start"};
inline constexpr Input type{Family::Typing};
inline constexpr Input scroll{Family::UpDown, "scroll"};
inline constexpr Input turn_page{Family::LeftRight, "turn the page"};
inline constexpr Input close_page{.key = Special::Enter, .also = "? "};
inline constexpr Input back{Special::Escape, "back"};
inline constexpr Input yes{'y'};
inline constexpr Input no{'n'};
inline constexpr Input play_on{'p'};
inline constexpr Input to_menu{'m'};
inline constexpr Input give_up{'g', "give up"};

// Anywhere
inline constexpr Input more{' ', "more"};
inline constexpr Input help{'?', "help"};
inline constexpr Input quit{'q', "quit"};

} // namespace input

/// The letters that serve as arrow keys. They come in fours: up, down, left and right.
class Letters {
public:
    /// The letters for a cave. Each game has letters of its own, but an Expedition plays both
    /// games, so it uses `wasd` unless the player chose `vi`.
    static Letters in_cave(KeyScheme scheme, GameId game, Mode mode);
    /// The menus take the letters of both games. Where the games give one letter two meanings, as
    /// they do `d`, the game that was played last decides.
    static Letters in_menus(const Settings& settings);

    std::string_view text() const { return letters_; }

    /// The direction that an arrow key, one of these letters or a digit of the number pad names.
    std::optional<Direction> direction_of(const Key& key) const;

    /// The letter that shoots: `s` if the player moves with `u d l r`, and otherwise `f`. Even with
    /// `u d l r`, `f` shoots too.
    char shoot() const;

private:
    explicit Letters(std::string letters) : letters_(std::move(letters)) {}

    std::string letters_;
};

/// Whether pressing `key` gives this input.
bool triggers(const Key& key, const Input& input, const Letters& letters);

/// The input's key as the key bar and Help show it, such as "Tab" or "↑↓".
std::string key_name(const Input& input);

} // namespace lair::ui
