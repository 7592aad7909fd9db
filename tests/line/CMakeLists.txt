lair_suite(line
  USES line test_caves test_program
  SOURCES
    dialogue_test.cpp
    speech_test.cpp
)
