// The warnings as tests/bench/speech.cpp asks for them.
#pragma once

#include "lair/text/remark.hpp"
#include "line/spoken_warnings.hpp"

namespace lair::line {

inline text::Remark open_warnings(const Attempt& attempt) {
    return {warnings_list(turn::find_open_warnings(attempt), attempt)};
}

} // namespace lair::line
