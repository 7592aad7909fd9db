// Forwards to the header that tests/fuzz/targets.cpp should include.
#pragma once

#include "line/spoken_command.hpp"
