// What every failure of the real program looks like.
#pragma once

#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace lair::test {

/// The command must give that status, and one line on standard error that has the cause.
inline void check_fails(const Sandbox& sandbox, const std::string& command, int status,
                        std::string_view cause) {
    const Finished done = sandbox.shell(command);
    CAPTURE(command);
    CAPTURE(done.err);
    CHECK(done.status == status);
    CHECK(has(done.err, cause));
    CHECK(occurrences(done.err, "\n") == 1);
}

} // namespace lair::test
