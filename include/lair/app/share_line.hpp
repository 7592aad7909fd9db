// The line that is printed for sharing when the full screen closes.
#pragma once

#include "lair/play/run.hpp"

namespace lair::app {

/// Outlives the run that earned it, since other games may be played before Lair is quit.
class LastShareLine {
public:
    /// Only a finished Daily replaces the line.
    void note(const Run& run);
    const std::optional<std::string>& line() const { return line_; }

private:
    std::optional<std::string> line_;
};

} // namespace lair::app
