// The text of the settings file. See docs/formats.md.
#pragma once

#include "lair/play/settings.hpp"

namespace lair::store {

/// Writes every setting, also those that are at their defaults.
std::string format_settings(const Settings& settings);

/// Reads settings of any version. One that is not there keeps its default. Throws ParseError.
Settings parse_settings(std::string_view bytes);

/// Returns the text of the settings file `bytes`, edited to hold `settings`. Only the lines that
/// say something else are rewritten, and those that are missing are added at the end, so the user's
/// comments, blank lines and order are kept. No lesson is taken out. The bytes must be ones that
/// parse_settings() accepts.
std::string update_settings(std::string_view bytes, const Settings& settings);

} // namespace lair::store
