#include "lair/text/events.hpp"

#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/english.hpp"
#include "lair/text/names.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

#include <variant>

namespace lair::text {
namespace {

using Messages = std::vector<std::string>;

/// The names of the caves of a Descent (a run of seven caves of one game), from the first to the
/// last.
constexpr WordList<run_depths> descent_cave_names{
    "the Mouth",      "the Root Cellars", "the Dripping Halls", "the Old Mine", "the Bone Gallery",
    "the Ember Deep", "the Lair"};

/// The message with which a cave is won or lost: "Oh no! You are eaten by a monster."
std::string message_for_fate(Fate fate, Voice voice) {
    switch (fate) {
    case Fate::FoundGold: return "Yay! You have found the gold.";
    case Fate::SlewWumpus: return "Your arrow flies true. The Wumpus is slain!";
    case Fate::EatenByMonster: return "Oh no! You are eaten by a monster.";
    case Fate::EatenByWumpus: return "You walk right into the Wumpus, and are eaten in one gulp.";
    case Fate::FellInPit: return "The floor is not there. You fall into a pit.";
    case Fate::Missed:
        if (voice == Voice::Classic) {
            return "You missed. Your only arrow clatters away in the dark.";
        }
        return "You missed. The clatter wakes the Wumpus, and it eats you.";
    case Fate::GaveUp: break;
    }
    return "You give up, and creep back to the daylight.";
}

/// The message for a howl or a breeze: "You feel a breeze." Where warnings count their hazards, it
/// gives the count: "A breeze echoes here: 2 pits in reach."
std::string message_for_warning(const Rules& rules, int hazards) {
    const GameWords& words = words_of(rules.game);
    if (warnings_count(rules.twists)) {
        return fmt::format("A {} echoes here: {} in reach.", words.warning,
                           counted(hazards, words.hazard));
    }
    return std::string(words.warned);
}

/// Words each kind of event. A new kind of event does not compile until it has its operator here.
struct EventWriter {
    const Rules& rules;
    Voice voice;
    std::string_view letters; ///< the keys for up, down, left and right

    Messages operator()(Done) const { return {}; }

    Messages operator()(const Entered& entered) const {
        Messages messages;
        if (entered.gem) {
            messages.emplace_back("You pick up a gem.");
        }
        if (entered.warnings.flooded) {
            messages.emplace_back("This room is flooded. The water tells you nothing.");
        }
        if (entered.warnings.hazard > 0) {
            messages.push_back(message_for_warning(rules, entered.warnings.hazard));
        }
        if (entered.warnings.stench) {
            messages.emplace_back("You smell something so bad it makes your stomach churn!");
        }
        if (messages.empty()) {
            messages.emplace_back(words_of(rules.game).silent);
        }
        return messages;
    }

    Messages operator()(Bumped) const { return {std::string(words_of(rules.game).bumped)}; }

    Messages operator()(Fumbled) const {
        return {fmt::format(
            "There is no such direction! Choose right ({}), left ({}), up ({}) or down ({}).",
            key_for(Direction::Right), key_for(Direction::Left), key_for(Direction::Up),
            key_for(Direction::Down))};
    }

    Messages operator()(const Sounded& sounded) const {
        const std::string room = lair::name(sounded.room);
        if (sounded.tile == Tile::Monster) {
            return {fmt::format("A roar answers the stone: a monster is in {}.", room)};
        }
        if (sounded.tile == Tile::Pit) {
            return {fmt::format("The stone never lands: {} is a pit.", room)};
        }
        if (sounded.tile == Tile::Wumpus) {
            return {fmt::format("The stone hits fur: the Wumpus is in {}.", room)};
        }
        return {fmt::format("The stone clicks on bare floor: {} is safe.", room)};
    }

    Messages operator()(const Spared& spared) const {
        if (spared.undone.shot) {
            return {"You missed, but your charm shatters and the arrow returns."};
        }
        const std::string room = lair::name(spared.undone.room);
        if (spared.undone.fate == Fate::EatenByWumpus) {
            return {fmt::format("Your charm shatters, and snatches you back from the Wumpus in {}.",
                                room)};
        }
        return {fmt::format("Your charm shatters, and snatches you back from a {} in {}.",
                            words_of(rules.game).hazard, room)};
    }

    Messages operator()(const Won& won) const { return {message_for_fate(won.win.fate, voice)}; }

    Messages operator()(const Ending& ending) const {
        return {message_for_fate(ending.fate, voice)};
    }

    char key_for(Direction direction) const { return letters.at(ordinal(direction)); }
};

/// What the player carries out of a cave: "2 gems", or "all three gems, for a bonus of 5".
std::string treasure_from(const Attempt& attempt) {
    if (attempt.took_hoard()) {
        return fmt::format("all three gems, for a bonus of {}", hoard_bonus);
    }
    return counted(attempt.gems(), "gem");
}

/// Sums up an Expedition's cave that was won: "The Wumpus is slain, and you have 2 gems."
std::string goal_and_treasure(const Attempt& attempt) {
    if (attempt.known().rules.has_wumpus()) {
        return fmt::format("The Wumpus is slain, and you have {}.", treasure_from(attempt));
    }
    return fmt::format("The gold is found, and you have {}.", treasure_from(attempt));
}

} // namespace

Messages messages_for(const Rules& rules, const Event& event, Voice voice,
                      std::string_view letters) {
    if (letters.empty()) {
        letters = words_of(rules.game).letters;
    }
    return std::visit(EventWriter{.rules = rules, .voice = voice, .letters = letters}, event);
}

std::string how_it_ended(const Attempt& attempt, Voice voice) {
    const Game& game = attempt.game();
    // Only an Expedition's cave has a stair, by which the player leaves after winning its goal.
    const bool left_by_stair = game.has_stair() && !game.lost();
    if (!left_by_stair) {
        return message_for_fate(game.ending().value().fate, voice);
    }
    // The plaque is what the cave's door promised.
    const Pack gift = attempt.plaque().gift;
    if (gift == Pack{}) {
        return goal_and_treasure(attempt);
    }
    return fmt::format("{} You earn {}.", goal_and_treasure(attempt), describe(gift));
}

Event standing(const Knowledge& known) {
    return Entered{.room = known.player, .warnings = known.warnings_in(known.player)};
}

std::string cave_name(const Run& run, int depth) {
    const auto index = static_cast<std::size_t>(depth - 1);
    if (run.kind().has_doors()) {
        // The name may come from a record that someone edited, so it may hold control characters.
        return printable(run.attempts().at(index).plaque().name);
    }
    return std::string(descent_cave_names.at(index));
}

std::string arrival(const Run& run) {
    const Rules& rules = run.known().rules;
    const auto depth = static_cast<int>(run.attempts().size());
    const std::string hazards = counted(rules.hazards, words_of(rules.game).hazard);
    return fmt::format("Depth {} of {}: {}, {} with {}.", depth, run_depths, cave_name(run, depth),
                       lair::name(rules.size()), hazards);
}

} // namespace lair::text
