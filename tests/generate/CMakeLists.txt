lair_suite(generate
  USES test_caves
  SOURCES
    catalogue_test.cpp
    expedition_test.cpp
    generate_test.cpp
)
