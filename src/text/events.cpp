#include "lair/text/events.hpp"

#include "lair/core/overloaded.hpp"
#include "lair/text/words.hpp"

#include <fmt/core.h>

namespace lair::text {
namespace {

std::string_view what_happened(Fate fate) {
    switch (fate) {
    case Fate::FoundGold: return "Yay! You have found the gold.";
    case Fate::SlewWumpus: return "Your arrow flies true. The Wumpus is slain!";
    case Fate::EatenByMonster: return "Oh no! You are eaten by a monster.";
    case Fate::EatenByWumpus: return "You walk right into the Wumpus, and are eaten in one gulp.";
    case Fate::FellInPit: return "The floor is not there. You fall into a pit.";
    case Fate::Missed: return "You missed. Your only arrow clatters away in the dark.";
    case Fate::GaveUp: break;
    }
    return "You give up, and creep back to the daylight.";
}

} // namespace

std::vector<std::string> messages_for(const Rules& rules, const Event& event) {
    const GameWords& words = words_of(rules.game);
    std::vector<std::string> messages;
    const auto say = [&](std::string_view message) { messages.emplace_back(message); };
    const auto notice = [&](const Entered& entered) {
        if (entered.warnings.hazard) {
            say(words.warned);
        }
        if (entered.warnings.stench) {
            say("You smell something so bad it makes your stomach churn!");
        }
        if (messages.empty()) {
            say(words.silent);
        }
    };
    std::visit(Overloaded{notice, [&](Bumped) { say(words.bumped); },
                          [&](Fumbled) {
                              say("There is no such direction! Choose right (d), left (a), up (w) "
                                  "or down (s).");
                          },
                          [&](const Ending& ending) { say(what_happened(ending.fate)); }},
               event);
    return messages;
}

Event standing(const Knowledge& known) {
    return Entered{known.player, known.warnings_in(known.player)};
}

std::string arrival(const Run& run) {
    const Rules& rules = run.known().rules;
    return fmt::format("Depth {} of {}: {}, {} with {}.", run.depth(), descent_depths,
                       depth_name(run.depth()), lair::name(rules.size),
                       counted(rules.hazards, words_of(rules.game).hazard));
}

std::string descent_summary(const Run& run) {
    const std::string steps = counted(run.steps_in_caves_won(), "step");
    if (run.won()) {
        return fmt::format("You have conquered the Lair: all {} caves in {}.", descent_depths,
                           steps);
    }
    return fmt::format("Your Descent ends at depth {} of {}{}.", run.depth(), descent_depths,
                       run.caves_won() == 0 ? ""
                                            : fmt::format(", with {} won in {}",
                                                          counted(run.caves_won(), "cave"), steps));
}

std::optional<std::string> share_line(const Run& run) {
    const Setup& setup = run.setup();
    if (!setup.date || !run.over()) {
        return std::nullopt;
    }
    std::string bar = std::string(static_cast<std::size_t>(run.caves_won()), '#') + 'x';
    bar.resize(descent_depths, '-');
    return fmt::format("Lair Daily {} {} [{}] {}/{}, {} (gen {}{})", lair::name(*setup.date),
                       words_of(setup.rules.game).title, bar, run.caves_won(), descent_depths,
                       counted(run.steps_in_caves_won(), "step"), setup.generator,
                       setup.origin != Origin::Fresh ? ", again" : (run.helped() ? ", aided" : ""));
}

} // namespace lair::text
