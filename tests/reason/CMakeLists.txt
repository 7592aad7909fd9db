lair_suite(reason
  USES test_caves
  SOURCES
    best_play_test.cpp
    odds_test.cpp
    proof_test.cpp
    reader.cpp
)
