// Built once for each target, whose name is in LAIR_FUZZ_TARGET.
#include "fuzz/targets.hpp"

#include <cstddef>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    lair::fuzz::LAIR_FUZZ_TARGET({data, size});
    return 0;
}
