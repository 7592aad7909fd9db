// The text of the settings file. See docs/formats.md.
#pragma once

#include "lair/play/settings.hpp"

namespace lair::store {

/// Writes every setting, also those that are at their defaults.
std::string format_settings(const Settings& settings);

/// Reads settings of any version. One that is not there keeps its default. Throws ParseError.
Settings parse_settings(std::string_view bytes);

} // namespace lair::store
