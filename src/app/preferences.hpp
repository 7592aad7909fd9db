// The settings in force: those in the settings file, overridden by the flags on the command line.
#pragma once

#include "lair/play/settings.hpp"
#include "lair/store/files.hpp"

#include <optional>

namespace lair::app {

/// The flags that override the settings until Lair exits.
struct StyleFlags {
    std::optional<KeyScheme> keys{};
    bool ascii = false;
    bool no_color = false;
    bool no_animation = false;
    bool speech = false;
};

class Preferences {
public:
    /// Reads the settings file in `folder`, and applies the flags and NO_COLOR. With no folder, the
    /// settings are the defaults, and nothing is remembered.
    Preferences(const std::optional<store::Path>& folder, const StyleFlags& flags,
                store::Notify notify);

    Settings& settings() { return settings_; }

    /// Stores only what was changed since the last save, so that a flag is not remembered, and so
    /// that what another running copy of Lair has changed is not undone. If the file cannot be
    /// written, the next call tries again.
    void save();

private:
    std::optional<store::Path> file_;
    store::Notify notify_;
    Settings settings_;
    Settings before_; ///< settings_ at the last save
};

} // namespace lair::app
