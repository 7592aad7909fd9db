// How long the example agent takes over 1,000 Wumpus caves, from Lair's start to its report.
#include "bench/samples.hpp"
#include "support/caves.hpp"
#include "support/sandbox.hpp"

#include <fmt/format.h>

int main() {
    using namespace lair;
    constexpr int runs = 9;
    const test::Sandbox sandbox;
    const std::string command =
        fmt::format(R"(lair autoplay wumpus --seed 1 --count 1000 --agent 'python3 "{}"')",
                    test::test_path("../assets/agent.py"));
    bench::Samples samples;
    for (int run = 0; run < runs; ++run) {
        test::Finished done;
        samples.time([&] { done = sandbox.shell(command); });
        if (done.status != 0) {
            fmt::print(stderr, "{}", done.err);
            return 1;
        }
    }
    fmt::print("The example agent on 1,000 caves, {} runs: median {:.0f} ms, worst {:.0f} ms\n",
               runs, samples.median(), samples.worst());
}
