// Every input by name. The handlers, the key bar and the help all read the one table of them.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/ui/key.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lair::ui {

enum class Input {
    // In a cave:
    Walk,
    Explore,
    Shoot,
    Descend,
    Throw,
    Mark,
    Hint,
    Odds,
    Look,
    Pause,
    ClearHint,
    Fumble,
    // With the cursor, or the bow:
    Point,
    WalkThere,
    MarkThere,
    ThrowThere,
    Why,
    CloseCursor,
    Aim,
    Loose,
    // At the doors, and after a cave:
    FirstDoor,
    SecondDoor,
    ClimbOut,
    GoOn,
    NewGame,
    Retry,
    Review,
    Menu,
    // In the review:
    JumpToThought,
    StepThrough,
    First,
    Last,
    CloseReview,
    // In menus, questions and pages:
    Select,
    SelectSide,
    Change,
    Choose,
    Start,
    Type,
    Scroll,
    TurnPage,
    ClosePage,
    Back,
    Yes,
    No,
    PlayOn,
    ToMenu,
    GiveUp,
    // Anywhere:
    More,
    Help,
    Quit,
};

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

    /// `f` always shoots. Beside the Wumpus game's own letters, so does its own key.
    char shoot() const;

private:
    explicit Letters(std::string letters) : letters_(std::move(letters)) {}

    std::string letters_;
};

bool triggers(const Key& key, Input input, const Letters& letters);

/// "Tab", "↑↓"
std::string key_name(Input input, const Letters& letters);
/// A word or two for the key bar. Empty if the input is left off it.
std::string_view label_of(Input input);
/// What it does, for the help. Empty if the label says it all.
std::string_view meaning_of(Input input);

} // namespace lair::ui
