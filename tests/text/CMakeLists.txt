lair_suite(text
  USES text test_caves
  SOURCES
    sentences_test.cpp
)
