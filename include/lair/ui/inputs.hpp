// Every input by name. The handlers, the key bar and the help all read these.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/key.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace lair::ui {

/// Keys that work together.
enum class Family { Arrows, UpDown, LeftRight, Shooting, Typing, AnyLetter };

struct Input {
    std::variant<char, Special, Family> key;
    std::string_view label;     ///< for the key bar, or empty to stay off it
    std::string_view meaning{}; ///< for the help
    std::string_view also{};    ///< more characters that do the same

    friend bool operator==(const Input&, const Input&) = default;
};

// clang-format off
namespace input {
// In a cave:
inline constexpr Input walk{Family::Arrows, "move", "a step. A held key stops before any risk"};
inline constexpr Input explore{Special::Tab, "explore", "enter every room that takes no thought"};
inline constexpr Input shoot{Family::Shooting, "shoot", "aim with a direction; Enter shoots, Esc cancels"};
inline constexpr Input descend{'n', "go on", "leave a cave that is won", ">"};
inline constexpr Input throw_stone{'t', "throw", "throw a stone at the cursor, to hear if danger is there"};
inline constexpr Input mark{'m', "mark", "mark a room deadly (it then asks first), unsure or ok"};
inline constexpr Input chord{'c', "chord", "enter the rooms of each count that your marks account for"};
inline constexpr Input hint{'i', "hint", "a hint; again for more. With the cursor: why that room?"};
inline constexpr Input odds{'o', "odds", "show or hide the risk of each room"};
inline constexpr Input look{'x', "look", "a cursor, which shows reach; Enter walks there, or chords"};
inline constexpr Input pause{Special::Escape, "menu", "clear a hint, go to the menu, or give up"};
inline constexpr Input fumble{Family::AnyLetter, ""};
// With the cursor, or the bow:
inline constexpr Input point{Family::Arrows, "point"};
inline constexpr Input walk_there{Special::Enter, "walk"};
inline constexpr Input use_cursor{Special::Enter, ""};
inline constexpr Input why{'i', "why"};
inline constexpr Input close_cursor{Special::Escape, "back", "", "x"};
inline constexpr Input aim{Family::Arrows, "aim"};
inline constexpr Input loose{Special::Enter, "shoot"};
// At the doors, and after a cave:
inline constexpr Input first_door{'1', ""};
inline constexpr Input second_door{'2', ""};
inline constexpr Input climb_out{'c', "climb out", "at the doors: end the run, and keep the score"};
inline constexpr Input go_on{'n', "go on", "", " >"};
inline constexpr Input new_game{'n', "new game", "after a cave: go on, or play another. So does Space", " "};
inline constexpr Input retry{'t', "try again", "after a cave: the same one again, unranked"};
inline constexpr Input review{'v', "review", "after a cave: each move with its odds and its verdict"};
inline constexpr Input menu{Special::Escape, "menu"};
// In the review:
inline constexpr Input jump_to_thought{Family::LeftRight, "key moves", "in the review: the moves that took thought", " "};
inline constexpr Input step_through{Family::UpDown, "every move", "in the review: every move into the unknown"};
inline constexpr Input first{Special::Home, ""};
inline constexpr Input last{Special::End, ""};
inline constexpr Input close_review{Special::Escape, "close", "", "v"};
// In menus, questions and pages:
inline constexpr Input select{Family::UpDown, "select"};
inline constexpr Input select_side{Family::LeftRight, "select"};
inline constexpr Input change_rank{Family::LeftRight, "rank"};
inline constexpr Input open_review{Special::Enter, "review", "", "v"};
inline constexpr Input change{Family::LeftRight, "change"};
inline constexpr Input choose{Special::Enter, "choose", "", " "};
inline constexpr Input start{Special::Enter, "start"};
inline constexpr Input type{Family::Typing, ""};
inline constexpr Input scroll{Family::UpDown, "scroll"};
inline constexpr Input turn_page{Family::LeftRight, "turn the page"};
inline constexpr Input close_page{Special::Enter, "", "", "? "};
inline constexpr Input back{Special::Escape, "back"};
inline constexpr Input yes{'y', ""};
inline constexpr Input no{'n', ""};
inline constexpr Input play_on{'p', ""};
inline constexpr Input to_menu{'m', ""};
inline constexpr Input give_up{'g', "give up"};
// Anywhere:
inline constexpr Input more{' ', "more"};
inline constexpr Input help{'?', "help"};
inline constexpr Input quit{'q', "quit", "quit; the game is kept"};
} // namespace input
// clang-format on

/// The letters that move: up, down, left and right, and perhaps a second four.
class Letters {
public:
    /// An Expedition plays both games, so there it is `wasd` unless the player chose `vi`.
    static Letters in_cave(KeyScheme scheme, GameId game, Mode mode);
    /// Under `own`, those of both games. They disagree about `d`, and the last game played decides.
    static Letters in_menus(const Settings& settings);

    std::string_view text() const { return letters_; }

    /// Of an arrow, one of these letters, or a digit of the number pad.
    std::optional<Direction> direction_of(const Key& key) const;

    /// `f` always shoots, and is the key that is taught. Beside the Wumpus game's own letters, so
    /// does its own key.
    char shoot() const;

private:
    explicit Letters(std::string letters) : letters_(std::move(letters)) {}

    std::string letters_;
};

bool triggers(const Key& key, const Input& input, const Letters& letters);

/// "Tab", "↑↓"
std::string key_name(const Input& input);

} // namespace lair::ui
