#include "bench/samples.hpp"

#include <cstdio>
#include <exception>

int main() {
    try {
        lair::bench::measure();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
