lair_suite(learn
  USES learn test_caves
  SOURCES
    lessons_test.cpp
)
