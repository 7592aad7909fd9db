#include "ui/parts/log.hpp"

#include "lair/core/enums.hpp"
#include "lair/text/events.hpp"

namespace lair::ui {
namespace {

Pen pen_for(const Rules& rules, const Event& event) {
    const auto warning = [&](const Entered& entered) {
        if (entered.warnings.stench) {
            return bold(Ink::Stench);
        }
        if (entered.warnings.hazard > 0) {
            return bold(rules.traits().hazard == Tile::Pit ? Ink::Breeze : Ink::Howl);
        }
        return entered.gem ? bold(Ink::Gem) : plain();
    };
    return match(
        event, warning, [](const Won&) { return bold(Ink::Gold); },
        [](const Spared&) { return bold(Ink::Danger); }, [](Done) { return bold(); },
        [](Bumped) { return bold(); }, [](Fumbled) { return bold(); },
        [](Sounded) { return bold(); }, [](const Ending&) { return bold(); });
}

} // namespace

void Log::begin_turn() {
    constexpr std::ptrdiff_t kept = 10;
    if (std::ssize(entries_) > kept) {
        entries_.erase(entries_.begin(), entries_.end() - kept);
    }
    for (Span& entry : entries_) {
        entry.pen = faint;
    }
}

void Log::say(Span message) {
    if (!entries_.empty() && entries_.back().text == message.text) {
        entries_.pop_back();
    }
    entries_.push_back(std::move(message));
    ends_in_silence_ = false;
}

void Log::note(const Rules& rules, const Event& event, const Letters& letters) {
    const auto* entered = std::get_if<Entered>(&event);
    const bool silent = entered != nullptr && entered->warnings == Warnings{} && !entered->gem;
    std::string line = entered != nullptr ? name(entered->room) + ' ' : "";
    for (const std::string& message :
         text::messages_for(rules, event, text::Voice::Screen, letters.text())) {
        line += (line.empty() ? "" : " ") + message;
    }
    if (silent && ends_in_silence_) {
        entries_.pop_back();
    }
    if (!line.empty()) {
        say({line, pen_for(rules, event)});
        ends_in_silence_ = silent;
    }
}

} // namespace lair::ui
