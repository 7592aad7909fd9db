lair_suite(text
  USES test_caves store text
  SOURCES
    sentences_test.cpp
    twisted_test.cpp
)
