lair_suite(play
  USES test_caves
  SOURCES
    run_test.cpp
)
