# `cmake --build build --target bench` runs them all, one after another.
set(commands)
foreach(name reasoning slow_positions ranks terminal agent speech)
  add_executable(bench_${name} EXCLUDE_FROM_ALL main.cpp ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE lair_test_program lair_turn)
  list(APPEND commands COMMAND bench_${name})
endforeach()
target_link_libraries(bench_speech PRIVATE lair_line)
add_custom_target(bench ${commands} USES_TERMINAL)
