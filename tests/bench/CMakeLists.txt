find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  return()
endif()

add_executable(bench_reasoning EXCLUDE_FROM_ALL reasoning.cpp)
target_link_libraries(bench_reasoning PRIVATE lair_test_program benchmark::benchmark_main)

add_executable(bench_terminal EXCLUDE_FROM_ALL terminal.cpp)
target_link_libraries(bench_terminal PRIVATE lair_test_program)

add_executable(bench_agent EXCLUDE_FROM_ALL agent.cpp)
target_link_libraries(bench_agent PRIVATE lair_test_program)

add_executable(bench_speech EXCLUDE_FROM_ALL speech.cpp)
target_link_libraries(bench_speech PRIVATE lair_test_program)

add_executable(bench_slow_positions EXCLUDE_FROM_ALL slow_positions.cpp)
target_link_libraries(bench_slow_positions PRIVATE lair_test_caves lair_text)

add_executable(bench_expedition EXCLUDE_FROM_ALL expedition.cpp)
target_link_libraries(bench_expedition PRIVATE lair_test_caves)

add_custom_target(bench COMMAND bench_reasoning COMMAND bench_slow_positions
                  COMMAND bench_expedition COMMAND bench_terminal COMMAND bench_agent
                  COMMAND bench_speech USES_TERMINAL)
