// The way to stop a search for caves, which may take seconds.
#pragma once

#include <functional>

namespace lair {

/// A search calls this before each of its tries, and so at least every few milliseconds. The caller
/// may throw from it to stop the search, and the exception comes out of the search unchanged. It is
/// told nothing and returns nothing, so it cannot change what a seed gives. A try may take only
/// microseconds, so most calls must be cheap.
///
/// Every function that searches takes one as its last parameter, and hands it down to its innermost
/// loop. Only the public functions give it a default, so that a generator cannot forget to.
using Checkpoint = std::function<void()>;

/// The checkpoint of a caller that waits for as long as the search takes.
inline void never_stop() {}

} // namespace lair
