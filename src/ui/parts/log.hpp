// The messages of one cave.
#pragma once

#include "lair/core/event.hpp"
#include "lair/ui/inputs.hpp"
#include "lair/ui/placing.hpp"

namespace lair::ui {

class Log {
public:
    /// What was said so far fades.
    void begin_turn();

    /// Saying the same again only lights the line up again.
    void say(Span message);
    /// A silent room takes the place of a silent room just before it.
    void note(const Rules& rules, const Event& event, const Letters& letters);

    const std::vector<Span>& entries() const { return entries_; }

private:
    std::vector<Span> entries_;
    bool ends_in_silence_ = false;
};

} // namespace lair::ui
