// The text of the settings file. See docs/formats.md.
#pragma once

#include "lair/play/settings.hpp"

namespace lair::store {

std::string format_settings(const Settings& settings);

/// A setting that is not there keeps its default. Throws ParseError.
Settings parse_settings(std::string_view bytes);

} // namespace lair::store
