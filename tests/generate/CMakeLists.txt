lair_suite(generate
  USES test_caves
  SOURCES
    catalogue_test.cpp
    generate_test.cpp
)
