lair_suite(engine
  USES test_caves
  SOURCES
    game_test.cpp
    twists_test.cpp
)
