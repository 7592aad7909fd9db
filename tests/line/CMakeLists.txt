lair_suite(line
  USES line store test_caves test_sandbox
  SOURCES
    dialogue_test.cpp
)
