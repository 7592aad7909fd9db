#include "lair/text/events.hpp"

#include "lair/core/enums.hpp"
#include "lair/core/strings.hpp"
#include "lair/text/words.hpp"

#include <fmt/format.h>

namespace lair::text {
namespace {

using Messages = std::vector<std::string>;

std::string what_happened(Fate fate, Voice voice) {
    switch (fate) {
    case Fate::FoundGold: return "Yay! You have found the gold.";
    case Fate::SlewWumpus: return "Your arrow flies true. The Wumpus is slain!";
    case Fate::EatenByMonster: return "Oh no! You are eaten by a monster.";
    case Fate::EatenByWumpus: return "You walk right into the Wumpus, and are eaten in one gulp.";
    case Fate::FellInPit: return "The floor is not there. You fall into a pit.";
    case Fate::Missed:
        return voice == Voice::Classic
                   ? "You missed. Your only arrow clatters away in the dark."
                   : "You missed. The clatter wakes the Wumpus, and it eats you.";
    case Fate::GaveUp: break;
    }
    return "You give up, and creep back to the daylight.";
}

Messages on_entering(const Rules& rules, const Entered& entered) {
    const GameWords& words = words_of(rules.game);
    const Warnings& warnings = entered.warnings;
    Messages messages;
    if (entered.gem) {
        messages.emplace_back("You pick up a gem.");
    }
    if (warnings.flooded) {
        messages.emplace_back("This room is flooded. The water tells you nothing.");
    }
    if (warnings.hazard > 0) {
        messages.push_back(warnings_count(rules.twists)
                               ? fmt::format("A {} echoes here: {} in reach.", words.warning,
                                             counted(warnings.hazard, words.hazard))
                               : std::string(words.warned));
    }
    if (warnings.stench) {
        messages.emplace_back("You smell something so bad it makes your stomach churn!");
    }
    return messages.empty() ? Messages{std::string(words.silent)} : messages;
}

std::string on_sounding(const Sounded& sounded) {
    const std::string room = lair::name(sounded.room);
    switch (sounded.tile) {
    case Tile::Monster: return fmt::format("A roar answers the stone: a monster is in {}.", room);
    case Tile::Pit: return fmt::format("The stone never lands: {} is a pit.", room);
    case Tile::Wumpus: return fmt::format("The stone hits fur: the Wumpus is in {}.", room);
    default: return fmt::format("The stone clicks on bare floor: {} is safe.", room);
    }
}

std::string on_being_spared(const Rules& rules, const Ending& undone) {
    if (undone.shot) {
        return "You missed, but your charm shatters and the arrow returns.";
    }
    return fmt::format("Your charm shatters, and snatches you back from {} in {}.",
                       undone.fate == Fate::EatenByWumpus
                           ? "the Wumpus"
                           : fmt::format("a {}", words_of(rules.game).hazard),
                       lair::name(undone.room));
}

} // namespace

Messages messages_for(const Rules& rules, const Event& event, Voice voice,
                      std::string_view letters) {
    const GameWords& words = words_of(rules.game);
    const std::string_view keys = letters.empty() ? words.letters : letters;
    const auto key = [&](Direction direction) { return keys.at(ordinal(direction)); };
    const auto no_such_direction = [&](Fumbled) {
        return Messages{fmt::format(
            "There is no such direction! Choose right ({}), left ({}), up ({}) or down ({}).",
            key(Direction::Right), key(Direction::Left), key(Direction::Up), key(Direction::Down))};
    };
    return match(
        event, [](Done) { return Messages{}; },
        [&](const Entered& entered) { return on_entering(rules, entered); },
        [&](Bumped) { return Messages{std::string(words.bumped)}; }, no_such_direction,
        [](const Sounded& sounded) { return Messages{on_sounding(sounded)}; },
        [&](const Spared& spared) { return Messages{on_being_spared(rules, spared.undone)}; },
        [&](const Won& won) { return Messages{what_happened(won.win.fate, voice)}; },
        [&](const Ending& ending) { return Messages{what_happened(ending.fate, voice)}; });
}

std::string how_it_ended(const Attempt& attempt, Voice voice) {
    const Game& game = attempt.game();
    if (!game.has_stair() || game.lost()) {
        return what_happened(game.ending().value().fate, voice);
    }
    const Rules& rules = game.known().rules;
    const Pack gift = attempt.plaque().gift;
    return fmt::format(
        "{}, and you have {}.{}", rules.has_wumpus() ? "The Wumpus is slain" : "The gold is found",
        attempt.took_hoard() ? fmt::format("the whole hoard: {} more points", hoard_bonus)
                             : counted(attempt.gems(), "gem"),
        gift == Pack{} ? "" : fmt::format(" You earn {}.", describe(gift)));
}

Event standing(const Knowledge& known) {
    return Entered{known.player, known.warnings_in(known.player)};
}

std::string cave_name(const Run& run, int depth) {
    constexpr WordList<run_depths> descent_names{
        "the Mouth",    "the Root Cellars", "the Dripping Halls",
        "the Old Mine", "the Bone Gallery", "the Ember Deep",
        "the Lair"};
    const auto index = static_cast<std::size_t>(depth - 1);
    return run.kind().has_doors() ? printable(run.attempts().at(index).plaque().name)
                                  : std::string(descent_names.at(index));
}

std::string arrival(const Run& run) {
    const Rules& rules = run.known().rules;
    const auto depth = static_cast<int>(run.attempts().size());
    return fmt::format("Depth {} of {}: {}, {} with {}.", depth, run_depths, cave_name(run, depth),
                       lair::name(rules.size()),
                       counted(rules.hazards, words_of(rules.game).hazard));
}

} // namespace lair::text
