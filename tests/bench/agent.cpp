// How long the example agent takes over 1,000 Wumpus caves, from Lair's start to its report.
#include "bench/samples.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <fmt/format.h>

namespace lair::bench {

void measure() {
    constexpr int runs = 9;
    const test::Sandbox sandbox;
    const std::string command =
        fmt::format(R"(lair autoplay wumpus --seed 1 --count 1000 --agent 'python3 "{}"')",
                    test::test_path("../assets/agent.py"));
    Samples samples;
    for (int run = 0; run < runs; ++run) {
        test::Finished done;
        samples.time([&] { done = sandbox.shell(command); });
        if (done.status != 0) {
            throw std::runtime_error(done.err);
        }
    }
    fmt::print("The example agent on 1,000 caves, {} runs: median {:.0f} ms, worst {:.0f} ms\n",
               runs, samples.median(), samples.worst());
}

} // namespace lair::bench
