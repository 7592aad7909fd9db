lair_suite(play
  USES test_caves
  SOURCES
    expedition_test.cpp
    run_test.cpp
)
